#pragma once

#include <memory>
#include <string>
#include <tile2d/content/source_file.hpp>
#include <typeinfo>
#include <utility>

namespace tile2d::editor {

template <class T>
using SharedFile = std::shared_ptr<const SourceFile<T>>;

/// A shared SourceFile of any type, or none.
class AnyFile {
public:
    AnyFile() = default;
    template <class T>
    explicit AnyFile(SourceFile<T> file) : AnyFile(std::make_shared<const SourceFile<T>>(std::move(file))) {}
    template <class T>
    explicit AnyFile(const SharedFile<T>& file)
        : file_(file),
          type_(&typeid(T)),
          path_(&file->path),
          text_(&file->text),
          diagnostics_(&file->diagnostics),
          parsed_(file->parsed) {}

    explicit operator bool() const { return file_ != nullptr; }
    bool parsed() const { return parsed_; }
    /// These three need a file.
    const std::string& path() const { return *path_; }
    const std::string& text() const { return *text_; }
    const Diagnostics& diagnostics() const { return *diagnostics_; }

    /// Null for no file, or one of another type.
    template <class T>
    SharedFile<T> as() const {
        return file_ && *type_ == typeid(T) ? std::static_pointer_cast<const SourceFile<T>>(file_) : nullptr;
    }

private:
    std::shared_ptr<const void> file_;
    const std::type_info* type_ = nullptr;
    const std::string* path_ = nullptr;
    const std::string* text_ = nullptr;
    const Diagnostics* diagnostics_ = nullptr;
    bool parsed_ = false;
};

}  // namespace tile2d::editor
