#include <catch2/catch.hpp>
#include <functional>
#include <tile2d/content/flow.hpp>

using namespace tile2d;

namespace {

const std::string keep_flow = R"(# The keep.
weight 3
depth 1 4   # upstairs
corridor 1 24
node gate   tag=entrance start
node fights tag=fight count=2..4  # two at least
node boss   room=throne exit at=3,-2
node secret tag=secret chance=0.3

link gate fights side=east mood="very dark" quiet
link fights boss door=boss_door,door gate=red_gate key=red_key key_in=gate,fights
branch secret from=gate,fights fill=cracked_wall one_way length=2..5 width=3
)";

std::string keep_flow_after(const std::function<void(Flow&)>& edit) {
    Flow flow = read_flow("flows/keep.flow", keep_flow).value;
    edit(flow);
    std::string text = write_flow(flow, keep_flow);
    CHECK(read_flow("flows/keep.flow", text).value == flow);
    return text;
}

std::string keep_flow_with(const std::string& before, const std::string& after) {
    return std::string(keep_flow).replace(keep_flow.find(before), before.size(), after);
}

}  // namespace

TEST_CASE("a flow reads every line and option", "[flow]") {
    const FlowFile file = read_flow("flows/keep.flow", keep_flow);
    REQUIRE(file.diagnostics.empty());
    const Flow& flow = file.value;
    CHECK(flow.name == "keep");
    CHECK(flow.weight == 3);
    CHECK(flow.depth == DepthRange{1, 4});
    CHECK(flow.nodes.at(1) == FlowNode{.name = "fights", .tag = "fight", .count = {2, 4}});
    CHECK(flow.nodes.at(2) == FlowNode{.name = "boss", .room = "throne", .exit = true, .at = Point{3, -2}});
    CHECK(flow.nodes.at(3).chance == Fixed{3000});
    CHECK(flow.links.at(0).side == Side::east);
    CHECK(flow.links.at(0).properties == Properties{{"mood", "very dark"}, {"quiet", ""}});
    CHECK(flow.links.at(1).from_door == "boss_door");
    CHECK(flow.links.at(1).to_door == "door");
    CHECK(flow.links.at(1).key_in == std::vector<std::string>{"gate", "fights"});
    CHECK(flow.links.at(2) == FlowLink{.from = {"gate", "fights"},
                                       .to = "secret",
                                       .branch = true,
                                       .length = CountRange{2, 5},
                                       .width = 3,
                                       .one_way = true,
                                       .fill = "cracked_wall"});
    CHECK(read_flow(file.path, write_flow(flow)).value == flow);
}

TEST_CASE("a flow as people type it reads like a clean one", "[flow]") {
    const Flow clean = read_flow("a.flow", "corridor 2 6\nnode a start count=2..3\nbranch b from=a,c one_way\n").value;
    const std::string typed = "\ufeffCorridor\t2..6\r\n  NODE a  Start count = 2..3 \r\nbranch b From=a, c one_way=yes";
    const FlowFile file = read_flow("a.flow", typed);
    CHECK(file.diagnostics.empty());
    CHECK(file.value == clean);
}

TEST_CASE("one edit of a flow changes one line", "[flow]") {
    CHECK(keep_flow_after([](Flow&) {}) == keep_flow);
    CHECK(keep_flow_after([](Flow& f) { f.depth.last = 0; }) == keep_flow_with("depth 1 4", "depth 1 0"));
    CHECK(keep_flow_after([](Flow& f) { f.theme = "rust"; }) == keep_flow_with("corridor", "theme rust\ncorridor"));
    CHECK(keep_flow_after([](Flow& f) { f.nodes[1].count.most = 2; }) == keep_flow_with("2..4", "2"));
    CHECK(keep_flow_after([](Flow& f) { f.nodes[1].at = Point{1, 2}; }) == keep_flow_with("2..4", "2..4 at=1,2"));
    CHECK(keep_flow_after([](Flow& f) { f.links[2].one_way = false; }) == keep_flow_with(" one_way", ""));
    CHECK(keep_flow_after([](Flow& f) { f.nodes.push_back({"a b"}); }) ==
          keep_flow_with("0.3\n", "0.3\nnode \"a b\"\n"));
    CHECK(keep_flow_after([](Flow& f) { f.links[0].properties["key"] = "x"; }) ==
          keep_flow_with("quiet", "quiet \"key\"=x"));
    CHECK(keep_flow_after([](Flow& f) {
              f.links[2].branch = false;
              f.links[2].from = {"gate"};
          }) == keep_flow_with("branch secret from=gate,fights", "link gate secret"));
}

TEST_CASE("a faulty line of a flow is reported where it stands", "[flow]") {
    const auto [text, code, column] = GENERATE(table<std::string, std::string, int>({
        {"nod a", "bad-line", 1},
        {"node tag=hub", "bad-line", 1},
        {"node a,b", "bad-line", 6},
        {"node a tga=hub", "bad-line", 8},
        {"node a count=4..2", "out-of-range", 8},
        {"node a count=2-4", "bad-value", 8},
        {"node a chance=50", "out-of-range", 8},
        {"node a tag=x tag=y", "duplicate-key", 14},
        {"link a -> b", "bad-line", 8},
        {"link a b side=up", "bad-value", 10},
        {"link a b door=a,b,c", "bad-value", 10},
        {"branch a", "missing-key", 8},
        {"weight = 3", "bad-line", 1},
        {"corridor 9 1", "out-of-range", 10},
    }));
    INFO(text);
    const FlowFile file = read_flow("a.flow", "# first\n" + text);
    REQUIRE(file.diagnostics.size() == 1);
    CHECK(file.diagnostics[0].code == code);
    CHECK(file.diagnostics[0].location == Location{2, column});
    CHECK_FALSE(file.parsed);
}
