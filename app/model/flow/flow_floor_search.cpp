#include "model/flow/flow_floor_search.hpp"

#include <tile2d/floor/generator.hpp>
#include <utility>

namespace tile2d::editor {

void FlowFloorSearch::start(const FloorContent& content, const std::string& flow_path, Seed after,
                            std::function<void(std::optional<Seed>)> found) {
    task_.start([content, flow_path, after, found = std::move(found)](Job& job) {
        FloorGenerator generator(content);
        std::optional<Seed> seed;
        for (Seed tries = 1; tries <= most_tries && !seed && !job.cancelled(); ++tries) {
            if (content.flow_path(generator.generate(after + tries).flow) == flow_path) seed = after + tries;
        }
        job.post([found, seed] { found(seed); });
    });
}

}  // namespace tile2d::editor
