#pragma once

#include <string>

namespace tile2d {

/// Makes the standard streams behave alike on every system, for as long as it lives: they carry UTF-8 bytes unchanged,
/// and reach the terminal that started the program. Make one at the start of main().
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();  // NOLINT(performance-trivially-destructible): not on every system

    /// Lets go of a terminal that does not wait for the program, so that closing it does not end the program.
    void leave();

private:
    [[maybe_unused]] bool attached_ = false;
    /// What the terminal had before; 0 when there is none.
    [[maybe_unused]] unsigned code_page_ = 0;
};

/// A line to standard error, or in a message box where that leads nowhere.
void report_failure(const std::string& message);

}  // namespace tile2d
