#include "model/settings/settings.hpp"

#include <nlohmann/json.hpp>
#include <tile2d/core/files.hpp>
#include <utility>

#include "model/settings/path_spelling.hpp"
#include "model/settings/user_folders.hpp"

namespace tile2d::editor {

Settings::Settings(std::filesystem::path file) : file_(std::move(file)) {
    const auto document = nlohmann::json::parse(read_user_file(file_), nullptr, false);
    if (!document.is_object()) return;
    for (const auto& entry : document.items()) {
        std::vector<std::string>& values = values_[entry.key()];
        // Iterating over a lone string gives that string.
        for (const auto& value : entry.value()) {
            if (value.is_string()) values.push_back(value.get<std::string>());
        }
    }
}

std::string Settings::get(std::string_view key, std::string_view fallback) const {
    const auto found = values_.find(key);
    return found != values_.end() && !found->second.empty() ? found->second.front() : std::string(fallback);
}

std::vector<std::string> Settings::get_list(std::string_view key) const {
    const auto found = values_.find(key);
    return found != values_.end() ? found->second : std::vector<std::string>{};
}

void Settings::set(const std::string& key, std::string value) { set_list(key, {std::move(value)}); }

void Settings::set_list(const std::string& key, std::vector<std::string> values) {
    if (values == get_list(key)) return;
    unsaved_[key] = values;
    values_[key] = std::move(values);
}

void Settings::refresh() {
    Settings written(file_);
    for (auto& [key, values] : written.values_) {
        if (!unsaved_.contains(key)) values_[key] = std::move(values);
    }
}

void Settings::save() {
    if (unsaved_.empty()) return;
    // A file that was damaged in a text editor still holds bookmarks that can be rescued.
    if (const std::string old = read_user_file(file_); !old.empty() && !nlohmann::json::accept(old)) {
        write_user_file(std::filesystem::path(file_) += ".damaged", old);
    }
    Values merged = std::exchange(unsaved_, {});
    merged.merge(Settings(file_).values_);

    auto document = nlohmann::json::object();
    for (const auto& [key, values] : merged) {
        if (values.size() == 1) document[key] = values.front();
        if (values.size() > 1) document[key] = values;
    }
    write_user_file(file_, document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

std::string project_key(const std::filesystem::path& root, std::string_view name) {
    return std::string(name) + '@' + path_identity(root);
}

}  // namespace tile2d::editor
