#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <tile2d/core/json_stream.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

namespace tile2d {

void JsonStream::begin_value() {
    if (std::exchange(needs_comma_, true)) text_ += ',';
}

JsonStream& JsonStream::open(char opener, char closer) {
    begin_value();
    text_ += opener;
    closers_ += closer;
    needs_comma_ = false;
    return *this;
}

JsonStream& JsonStream::close() {
    text_ += closers_.back();
    closers_.pop_back();
    needs_comma_ = true;
    return *this;
}

JsonStream& JsonStream::key(std::string_view name) {
    value(name);
    text_ += ':';
    needs_comma_ = false;
    return *this;
}

JsonStream& JsonStream::value(std::string_view text) {
    // Keys and rows of tiles are most of an export, and need no escapes.
    const auto is_plain = [](unsigned char c) { return c >= ' ' && c < 0x7f && c != '"' && c != '\\'; };
    if (!std::ranges::all_of(text, is_plain)) return literal(json_string(text));
    begin_value();
    text_.append(1, '"').append(text).append(1, '"');
    return *this;
}

JsonStream& JsonStream::value(double number) {
    return std::isfinite(number) ? literal(fmt::format("{}", number)) : value(nullptr);
}

JsonStream& JsonStream::whole(bool negative, std::uint64_t magnitude) {
    begin_value();
    if (negative) text_ += '-';
    std::array<char, 20> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), magnitude).ptr;
    text_.append(digits.data(), end - digits.data());
    return *this;
}

JsonStream& JsonStream::literal(std::string_view json) {
    if (json.empty()) return *this;
    begin_value();
    text_ += json;
    return *this;
}

std::string JsonStream::take() { return std::exchange(text_, {}); }

std::string JsonStream::finish() {
    while (!closers_.empty()) close();
    text_ += '\n';
    needs_comma_ = false;
    return take();
}

}  // namespace tile2d
