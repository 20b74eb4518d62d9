#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tile2d/core/random.hpp>
#include <vector>

#include "model/jobs/jobs.hpp"
#include "model/tools/blueprint_variants.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/shell/editor.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// A strip of rolls of the blueprint on the world's terrain, made in the background.
class BlueprintVariantsPanel final : public Panel {
public:
    explicit BlueprintVariantsPanel(Editor& editor);

    void draw() override;

private:
    struct Request {
        std::string path;
        std::uint64_t revision = 0;
        std::shared_ptr<const SpriteLibrary> sprites;
        Seed seed = default_seed;
        int height = 0;

        friend bool operator==(const Request&, const Request&) = default;
    };
    struct Roll {
        Point origin;
        Picture picture;
    };

    Seed seed() const;
    void start(const Request& request);

    Editor& editor_;
    int rerolls_ = 0;
    std::optional<Request> requested_;
    std::vector<Roll> rolls_;
    bool placed_ = false;
    std::shared_ptr<VariantRoller> roller_ = std::make_shared<VariantRoller>();
    Task task_;
};

}  // namespace tile2d::editor
