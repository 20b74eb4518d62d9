#include "content/blueprint/blueprint_rule.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <locale>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

constexpr std::size_t most_actions_in_rule = 1000;

class RuleParser {
public:
    RuleParser(const Line& line, bool prefabs, Reporter& reporter)
        : rest_(line.text), place_{line.number, 1}, prefabs_(prefabs), reporter_(reporter) {}

    std::optional<RuleLine> parse() {
        skip_spaces();
        RuleLine result{.rule = {peek()}, .symbol_place = place_};
        if (!is_blueprint_symbol(peek()))
            return fail("a rule starts with its symbol, which must be a visible character");
        advance();
        if (!accept(U'=')) return fail("a rule is one symbol, `=` and its actions, such as `s=Set(Steel)`");
        do {
            skip_spaces();
            if (result.rule.actions.size() == most_actions_in_rule) {
                return fail(fmt::format("a rule may have at most {} actions", most_actions_in_rule));
            }
            result.action_places.push_back(place_);
            BlueprintAction& action = result.rule.actions.emplace_back();
            if (!read_verb(action) || !read_target(action) || !read_weight(action)) return std::nullopt;
        } while (accept(U'|'));
        result.tail = rest_;
        skip_spaces();
        if (!rest_.empty() && !rest_.starts_with("//")) {
            return fail(
                fmt::format("{} follows an action; put `|` between actions and `@` before a weight", ticked(rest_)));
        }
        return result;
    }

private:
    char32_t peek() const { return rest_.empty() ? 0 : utf8::unchecked::peek_next(rest_.data()); }

    void advance() {
        const char* next = rest_.data();
        utf8::unchecked::next(next);
        rest_.remove_prefix(static_cast<std::size_t>(next - rest_.data()));
        ++place_.column;
    }

    void skip_spaces() {
        while (space_length(rest_) != 0) advance();
    }

    /// Takes `wanted` and the spaces before it, or nothing.
    bool accept(char32_t wanted) {
        const std::string_view rest = rest_;
        const Location place = place_;
        skip_spaces();
        if (peek() == wanted) {
            advance();
            return true;
        }
        rest_ = rest;
        place_ = place;
        return false;
    }

    /// Up to one of `stops`, or its full-width form.
    std::string_view take_until(std::string_view stops) {
        const std::string_view from = rest_;
        const auto stops_at = [&](char32_t next) {
            const char narrow = next < 0x80 ? static_cast<char>(next) : narrow_form(next);
            return narrow != 0 && stops.find(narrow) != std::string_view::npos;
        };
        while (!rest_.empty() && !stops_at(peek())) advance();
        const std::string_view taken = trimmed(from.substr(0, from.size() - rest_.size()));
        // Spaces after it are not part of it.
        const std::size_t used =
            taken.empty() ? 0 : static_cast<std::size_t>(taken.data() + taken.size() - from.data());
        place_.column -= character_count(from.substr(used, from.size() - rest_.size() - used));
        rest_ = from.substr(used);
        return taken;
    }

    /// Reports `message` here, unless the cause is a full-width character.
    std::nullopt_t fail(std::string message) {
        skip_spaces();
        if (narrow_form(peek()) != 0) {
            reporter_.error(place_, "full-width", full_width_message(peek()));
        } else {
            reporter_.error(place_, "blueprint-rule", std::move(message));
        }
        return std::nullopt;
    }

    bool refuse(std::string message) {
        fail(std::move(message));
        return false;
    }

    bool read_verb(BlueprintAction& action) {
        const Location place = place_;
        if (narrow_form(peek()) != 0) return refuse({});
        const std::string_view word = take_until("()@|/ \t");
        std::vector<std::string_view> known;
        for (int index = 0; index <= static_cast<int>(BlueprintVerb::stamp); ++index) {
            const auto verb = static_cast<BlueprintVerb>(index);
            const bool belongs = prefabs_ == (verb >= BlueprintVerb::none);
            if (belongs) known.push_back(to_string(verb));
            if (!equal_folded(word, to_string(verb))) continue;
            action.verb = verb;
            if (!belongs) {
                reporter_.error(place, "unknown-action",
                                fmt::format("{} belongs {} `[Prefabs]`; move the rule there", ticked(word),
                                            prefabs_ ? "among the tile rules, above" : "under"));
            }
            return belongs;
        }
        if (word.empty()) return refuse(fmt::format("an action is missing here; write {}", one_of(known)));
        suggest(reporter_.error(place, "unknown-action", fmt::format("unknown action {}", ticked(word))), word,
                nearest_word(word, known), fmt::format("write {}", one_of(known)));
        return false;
    }

    bool read_target(BlueprintAction& action) {
        const std::string_view verb = to_string(action.verb);
        const bool takes_one = names_something(action.verb);
        if (!accept(U'(')) {
            return !takes_one || refuse(fmt::format("`{0}` needs a name in brackets, as in `{0}({1})`", verb,
                                                    action.verb == BlueprintVerb::stamp ? "pool"
                                                    : prefabs_                          ? "crate"
                                                                                        : "Rock"));
        }
        action.target = take_until("()");
        if (!accept(U')')) return refuse(fmt::format("the bracket after `{}` is not closed; add `)`", verb));
        return takes_one || action.target.empty() ||
               refuse(fmt::format("`{}` takes no name; remove the brackets", verb));
    }

    bool read_weight(BlueprintAction& action) {
        if (!accept(U'@')) return true;
        skip_spaces();
        if (narrow_form(peek()) != 0) return refuse({});
        const Location place = place_;
        const std::string_view word = take_until("|/ \t");
        const auto weight = parse_integer(word);
        if (weight && *weight >= 0 && *weight <= limits::weight) {
            action.weight = static_cast<int>(*weight);
            return true;
        }
        reporter_.error(place, "bad-weight",
                        fmt::format("a weight is a whole number from 0 to {}{}; `@3` beside `@1` is 75%",
                                    limits::weight, word.empty() ? "" : ", not " + ticked(word)));
        return false;
    }

    std::string_view rest_;
    Location place_;
    bool prefabs_;
    Reporter& reporter_;
};

}  // namespace

std::optional<RuleLine> read_rule_line(const Line& line, bool prefabs, Reporter& reporter) {
    return RuleParser(line, prefabs, reporter).parse();
}

char narrow_form(char32_t typed) {
    if (typed >= U'！' && typed <= U'～') return static_cast<char>(typed - U'！' + '!');
    switch (typed) {
        case 0x3000:
            return ' ';
        case U'。':
            return '.';
        case U'【':
            return '[';
        case U'】':
            return ']';
        default:
            return 0;
    }
}

std::string full_width_message(char32_t typed) {
    const char narrow = narrow_form(typed);
    if (narrow == ' ') return "this is a full-width space from an input method; remove it";
    return fmt::format("`{}` is full-width {} from an input method; type `{}`", symbol_text(typed),
                       std::isalnum(narrow, std::locale::classic()) ? "text" : "punctuation", narrow);
}

}  // namespace tile2d
