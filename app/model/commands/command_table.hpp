#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "model/commands/command.hpp"
#include "model/commands/shortcut.hpp"

namespace tile2d::editor {

/// The panels whose keys are live.
struct KeyScope {
    std::string focused;
    std::string main;
};

bool is_enabled(const Command& command);
bool is_checked(const Command& command);

/// Every command, for the menus, the keys, the palette and the shortcut sheet. Pointers to commands stay valid.
class CommandTable {
public:
    /// Throws std::invalid_argument for a key that has no such name.
    void add(Command command);

    const std::deque<Command>& all() const { return commands_; }
    const Command* find(std::string_view id) const;
    /// The focused panel's command for a key, else the main panel's, else the one that works everywhere.
    /// It may be disabled.
    const Command* for_shortcut(Shortcut shortcut, const KeyScope& scope) const;
    /// The commands of `menu` and its submenus, by group. Of those that share a title, the one nearest to `scope`.
    std::vector<const Command*> in_menu(std::string_view menu, const KeyScope& scope) const;
    /// The top-level menus that have commands, in the order of the menu bar.
    std::vector<std::string> menus() const;
    /// The commands that match, best first; those that are enabled come before the others.
    std::vector<const Command*> search(std::string_view query, const KeyScope& scope) const;

    /// Ids that are used twice, and keys that two commands claim in the same place.
    std::vector<std::string> conflicts() const;

private:
    std::vector<const Command*> distinct(const KeyScope& scope) const;

    std::deque<Command> commands_;
};

/// `File` for a command in `File/Export`.
std::string_view top_menu(const Command& command);

}  // namespace tile2d::editor
