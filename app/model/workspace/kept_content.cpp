#include "model/workspace/kept_content.hpp"

#include <cstddef>
#include <string_view>
#include <utility>

namespace tile2d::editor {
namespace {

constexpr std::size_t piece_bytes = 4096;

std::ptrdiff_t text_length(const KeptContent& kept) {
    std::ptrdiff_t length = 0;
    for (const auto& piece : kept.pieces) length += std::ssize(*piece);
    return length;
}

void add_pieces(std::string_view text, KeptContent& kept) {
    for (std::size_t at = 0; at < text.size(); at += piece_bytes)
        kept.pieces.push_back(std::make_shared<const std::string>(text.substr(at, piece_bytes)));
}

}  // namespace

KeptContent kept(const ContentPtr& content, const KeptContent& like) {
    if (!content) return {};
    KeptContent result{.exists = true, .drafts = content->drafts};
    result.pieces.reserve(like.pieces.size());
    const std::string_view text = content->text;
    const std::ptrdiff_t growth = std::ssize(text) - text_length(like);
    std::ptrdiff_t taken = 0;
    std::ptrdiff_t old_place = 0;
    for (const auto& piece : like.pieces) {
        for (const std::ptrdiff_t place : {old_place, old_place + growth}) {
            if (place < taken || place > std::ssize(text) || !text.substr(place).starts_with(*piece)) continue;
            add_pieces(text.substr(taken, place - taken), result);
            result.pieces.push_back(piece);
            taken = place + std::ssize(*piece);
            break;
        }
        old_place += std::ssize(*piece);
    }
    add_pieces(text.substr(taken), result);
    return result;
}

ContentPtr content_of(const KeptContent& kept) {
    if (!kept.exists) return nullptr;
    std::string text;
    text.reserve(text_length(kept));
    for (const auto& piece : kept.pieces) text += *piece;
    return make_content(std::move(text), kept.drafts);
}

}  // namespace tile2d::editor
