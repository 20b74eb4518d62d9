#include "model/launch.hpp"
