#include "model/commands/command_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <tuple>

#include "model/commands/fuzzy.hpp"

namespace tile2d::editor {
namespace {

bool lists(const std::vector<std::string>& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

/// 0 when the command's keys are not live.
int nearness(const Command& command, const KeyScope& scope) {
    if (command.panels.empty()) return 1;
    if (lists(command.panels, scope.focused)) return 3;
    return lists(command.panels, scope.main) ? 2 : 0;
}

bool has_shortcut(const Command& command, Shortcut shortcut) {
    return std::any_of(command.keys.begin(), command.keys.end(),
                       [&](const std::string& key) { return parse_shortcut(key) == shortcut; });
}

bool share_a_scope(const Command& a, const Command& b) {
    if (a.panels.empty() && b.panels.empty()) return true;
    return std::any_of(a.panels.begin(), a.panels.end(), [&](const std::string& id) { return lists(b.panels, id); });
}

std::ptrdiff_t menu_position(std::string_view menu) {
    constexpr auto order = std::to_array<std::string_view>(
        {"File", "Edit", "View", "Tools", "Room", "Floor", "Blueprint", "World", "Play"});
    return menu == "Help" ? std::ssize(order) + 1 : std::find(order.begin(), order.end(), menu) - order.begin();
}

}  // namespace

bool is_enabled(const Command& command) { return !command.enabled || command.enabled(); }

bool is_checked(const Command& command) { return command.checked && command.checked(); }

std::string_view top_menu(const Command& command) {
    return std::string_view(command.menu).substr(0, command.menu.find('/'));
}

void CommandTable::add(Command command) {
    for (const std::string& key : command.keys) {
        if (!parse_shortcut(key)) throw std::invalid_argument(fmt::format("{}: no key is called {}", command.id, key));
    }
    commands_.push_back(std::move(command));
}

const Command* CommandTable::find(std::string_view id) const {
    const auto found = std::find_if(commands_.begin(), commands_.end(), [&](const Command& c) { return c.id == id; });
    return found != commands_.end() ? &*found : nullptr;
}

const Command* CommandTable::for_shortcut(Shortcut shortcut, const KeyScope& scope) const {
    const Command* best = nullptr;
    int best_nearness = 0;
    for (const Command& command : commands_) {
        const int near = nearness(command, scope);
        if (near > best_nearness && has_shortcut(command, shortcut)) {
            best = &command;
            best_nearness = near;
        }
    }
    // Many layouts need Shift to type a plus or a digit.
    const bool may_need_shift =
        shortcut.key == Key::plus || (shortcut.key >= Key::digit_0 && shortcut.key <= Key::digit_9);
    if (best == nullptr && may_need_shift && shortcut.modifiers.shift) {
        shortcut.modifiers.shift = false;
        return for_shortcut(shortcut, scope);
    }
    return best;
}

std::vector<const Command*> CommandTable::distinct(const KeyScope& scope) const {
    std::vector<const Command*> chosen;
    for (const Command& command : commands_) {
        const auto twin = std::find_if(chosen.begin(), chosen.end(), [&](const Command* other) {
            return other->title == command.title && other->menu == command.menu && !share_a_scope(*other, command);
        });
        if (twin == chosen.end()) {
            chosen.push_back(&command);
        } else if (nearness(command, scope) > nearness(**twin, scope)) {
            *twin = &command;
        }
    }
    return chosen;
}

std::vector<const Command*> CommandTable::in_menu(std::string_view menu, const KeyScope& scope) const {
    std::vector<const Command*> items = distinct(scope);
    std::erase_if(items, [&](const Command* command) { return top_menu(*command) != menu; });
    std::stable_sort(items.begin(), items.end(),
                     [](const Command* a, const Command* b) { return a->group < b->group; });
    return items;
}

std::vector<std::string> CommandTable::menus() const {
    std::vector<std::string> names;
    for (const Command& command : commands_) {
        if (!command.menu.empty() && !lists(names, top_menu(command))) names.emplace_back(top_menu(command));
    }
    std::stable_sort(names.begin(), names.end(),
                     [](const std::string& a, const std::string& b) { return menu_position(a) < menu_position(b); });
    return names;
}

std::vector<const Command*> CommandTable::search(std::string_view query, const KeyScope& scope) const {
    struct Match {
        const Command* command;
        std::tuple<bool, bool, int, std::ptrdiff_t> rank;
    };
    std::vector<Match> matches;
    for (const Command* command : distinct(scope)) {
        const auto in_title = fuzzy_score(query, command->title);
        const auto score = in_title ? in_title : fuzzy_score(query, command->menu + ' ' + command->title);
        if (!score) continue;
        matches.push_back(
            {command, {is_enabled(*command), in_title.has_value(), *score, -menu_position(top_menu(*command))}});
    }
    std::stable_sort(matches.begin(), matches.end(), [](const Match& a, const Match& b) { return a.rank > b.rank; });

    std::vector<const Command*> found;
    found.reserve(matches.size());
    for (const Match& match : matches) found.push_back(match.command);
    return found;
}

std::vector<std::string> CommandTable::conflicts() const {
    std::vector<std::string> found;
    for (auto a = commands_.begin(); a != commands_.end(); ++a) {
        for (auto b = a + 1; b != commands_.end(); ++b) {
            if (a->id == b->id) found.push_back(fmt::format("two commands are called {}", a->id));
            if (!share_a_scope(*a, *b)) continue;
            for (const std::string& key : a->keys) {
                if (has_shortcut(*b, *parse_shortcut(key))) {
                    found.push_back(fmt::format("{} and {} both use {}", a->id, b->id, key));
                }
            }
        }
    }
    return found;
}

}  // namespace tile2d::editor
