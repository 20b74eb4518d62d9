#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tile2d/content/project.hpp>
#include <tile2d/render/sprite.hpp>
#include <vector>

namespace tile2d {

struct SpriteFrame {
    /// Its pivot is the slice's, else the middle of the bottom edge.
    Sprite sprite;
    /// Before trimming.
    Size size;
    int milliseconds = 100;
};

/// An Aseprite tag.
struct Animation {
    std::string name;
    /// Indexes into SpriteSheet::frames, one cycle in the order of play.
    std::vector<int> frames;
};

/// A PNG file and the Aseprite JSON beside it, if any. It has at least one frame.
struct SpriteSheet {
    std::vector<SpriteFrame> frames;
    std::vector<Animation> animations;

    /// Null for an unknown name. Letter case does not matter.
    const Animation* find(std::string_view animation) const;
    /// The frame that shows `milliseconds` into a looping animation. For one that the sheet lacks it plays `idle`,
    /// else its first, else all its frames.
    const Sprite& at(std::string_view animation, std::int64_t milliseconds) const;
};

/// `json` is the text of Aseprite's data file, in hash or array form. `path` only names it in messages.
Result<SpriteSheet> read_sprite_sheet(const std::string& path, const std::string& json, const Framebuffer& image);

/// A plain value, cheap to copy. Load another to see changed files.
struct SpriteLibrary {
    /// By asset name: the path below the sprite folder, less `.png`, in Unicode's composed form.
    std::map<std::string, std::shared_ptr<const SpriteSheet>, std::less<>> sheets;
    /// A warning for each file that could not be used.
    Diagnostics diagnostics;

    /// Under either Unicode form of its name; null for an unknown one.
    const SpriteSheet* sheet(std::string_view name) const;
    /// `name` is an asset name, or `asset:tag` for one animation of a sheet. Null when there is no such thing.
    const Sprite* find(std::string_view name, std::string_view animation = {}, std::int64_t milliseconds = 0) const;
};

/// Every PNG in `folder` and below.
SpriteLibrary load_sprites(const FileSource& files, const std::string& folder);
SpriteLibrary load_sprites(const Project& project);

/// Warnings only: those of `sprites`, and one for each sprite or tileset that the project names in vain.
Diagnostics check_sprites(const Project& project, const SpriteLibrary& sprites);

}  // namespace tile2d
