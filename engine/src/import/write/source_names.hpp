#pragma once

#include <map>
#include <string>

#include "import/write/import_work.hpp"

namespace tile2d {

/// What the project knows each map, LDtk project and image of an import by, from one import to the next. A file is the
/// one that lay at its path before, or else one of the same name that is gone from where it lay.
class SourceNames {
public:
    /// Brings ImportRecord::sources up to date.
    SourceNames(const ImportSources& sources, ImportWork& work);

    std::string of(const Source& source) const { return source.hand_painted ? "Tiled" : names_.at(source.path); }
    std::string of(const Source& source, const SourceLevel& level) const;
    std::string of(const Source& source, const SourceLook& look) const;
    /// `path` is a key of Source::images.
    const std::string& of_image(const std::string& path) const { return names_.at(path); }

private:
    /// By the path that the file was read from.
    std::map<std::string, std::string> names_;
};

}  // namespace tile2d
