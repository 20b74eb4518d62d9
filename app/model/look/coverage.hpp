#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <tile2d/content/project.hpp>
#include <tile2d/core/random.hpp>
#include <tile2d/look/looks.hpp>
#include <vector>

#include "model/lab/study.hpp"

namespace tile2d::editor {

/// A cell and its eight neighbours, which no rule covers.
struct BareSpot {
    /// The names of their kinds, row by row.
    std::array<std::string, 9> kinds;
    std::uint64_t cells = 0;
    /// The first floor that has it.
    Seed seed = 0;
};

inline constexpr Seed floors_for_coverage = 60;

/// Over the first floors of a depth, the commonest first. A cell under a stamp or a painted tile is covered.
std::vector<BareSpot> bare_spots(const std::shared_ptr<const Project>& project, const Looks& looks, int depth,
                                 const std::function<bool()>& cancelled);

struct CoverageQuestion {
    std::shared_ptr<const Project> project;
    std::shared_ptr<const Looks> looks;
    int depth = 1;

    friend bool operator==(const CoverageQuestion&, const CoverageQuestion&) = default;
};

class CoverageStudy : public Study<CoverageQuestion, std::vector<BareSpot>> {
public:
    explicit CoverageStudy(Jobs& jobs);
};

}  // namespace tile2d::editor
