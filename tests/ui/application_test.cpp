#include "ui/shell/application.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <deque>
#include <future>
#include <stdexcept>
#include <tile2d/analysis/metrics.hpp>

#include "blind_host.hpp"
#include "model/jobs/jobs.hpp"
#include "model/preview/preview.hpp"
#include "model/workspace/typed_documents.hpp"
#include "model/workspace/workspace.hpp"
#include "test_files.hpp"
#include "ui/shell/editor_frame.hpp"

namespace tile2d::editor {
namespace {

using Kind = InputEvent::Kind;

std::filesystem::path copy_of_desk(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    std::filesystem::copy(test::source_path("tests/data/desk"), folder, std::filesystem::copy_options::recursive);
    return std::filesystem::canonical(folder);
}

struct RunningEditor {
    RunningEditor() {
        application.ui().landmarks_wanted = true;
        send({});
    }

    /// All at once, as after a stall.
    void send(std::vector<InputEvent> events) {
        application.add_input(std::move(events));
        do {
            application.draw_frame();
        } while (!application.settled());
    }

    const Landmark* find(std::string_view name) {
        const auto& marks = application.ui().landmarks;
        const auto found =
            std::find_if(marks.begin(), marks.end(), [&](const Landmark& mark) { return mark.name == name; });
        return found != marks.end() ? &*found : nullptr;
    }

    void add_click(std::vector<InputEvent>& events, std::string_view name) {
        const Landmark* mark = find(name);
        REQUIRE(mark != nullptr);
        events.push_back(
            {.kind = Kind::mouse_move, .x = (mark->min.x + mark->max.x) / 2, .y = (mark->min.y + mark->max.y) / 2});
        events.push_back({.kind = Kind::mouse_button});
        events.push_back({.kind = Kind::mouse_button, .key = {.press = Press::up}});
    }

    static void add_key(std::vector<InputEvent>& events, Key key, Modifiers modifiers = {}, char32_t character = 0) {
        events.push_back({.key = {key, key, Press::down, modifiers}});
        if (character != 0) events.push_back({.kind = Kind::text, .character = character});
        events.push_back({.key = {key, key, Press::up}});
    }

    void drop(const std::filesystem::path& path) { send({{.kind = Kind::drop, .paths = {path}}}); }
    EditorFrame& editor() { return application.editor(); }

    test::TemporaryFolder scratch;
    BlindHost host{std::filesystem::canonical(scratch.path())};
    std::filesystem::path project = copy_of_desk(host.confinement() / "desk");
    Application application{host, {project}};
};

}  // namespace

TEST_CASE_METHOD(RunningEditor, "no two commands claim one key, and the layouts know every panel") {
    CHECK_THAT(editor().commands().conflicts(), Catch::Equals(std::vector<std::string>{}));
    const DockLayout layout = default_layouts().layout();
    CHECK(panels_of(layout).size() == editor().dock().panels().size());
    for (const Panel* panel : editor().dock().panels()) CHECK(group_of(layout, panel->info().id) != nullptr);
}

TEST_CASE_METHOD(RunningEditor, "what is dropped on the window opens, in its own project") {
    drop(project / "rooms" / "cellar.room");
    CHECK(editor().workspace().selection().room == "rooms/cellar.room");

    const auto other = copy_of_desk(host.confinement() / "другой");
    drop(other / "rooms" / "entry.room");
    CHECK(editor().launch().project == other);
    CHECK(editor().workspace().selection().room == "rooms/entry.room");

    drop(project);
    CHECK(editor().launch().project == project);

    scratch.write("home/notes.txt", "");
    drop(host.confinement() / "notes.txt");
    CHECK(editor().launch().project == project);
    REQUIRE(find("notice") != nullptr);
    CHECK_THAT(find("notice")->value, Catch::Contains("not part of a project"));
}

TEST_CASE_METHOD(RunningEditor, "a burst of clicks and keys is acted on in full and in order") {
    std::vector<InputEvent> burst;
    add_key(burst, Key::digit_2);
    add_click(burst, "tile 1,1");
    add_click(burst, "tile 3,1");
    add_key(burst, Key::p, {.control = true});
    for (const char letter : std::string_view("saveall")) {
        add_key(burst, static_cast<Key>(static_cast<int>(Key::a) + letter - 'a'), {}, letter);
    }
    add_key(burst, Key::enter);
    send(burst);
    CHECK_THAT(scratch.read("home/desk/rooms/arena.room"), Catch::Contains("\n##.#....#\n"));
}

TEST_CASE_METHOD(RunningEditor, "closing the window twice with unsaved work asks once") {
    std::vector<InputEvent> events;
    add_key(events, Key::digit_2);
    add_click(events, "tile 1,1");
    send(events);
    send({{.kind = Kind::close}});
    send({{.kind = Kind::close}});
    CHECK(find("prompt") != nullptr);

    events.clear();
    add_key(events, Key::escape);
    send(events);
    CHECK(find("prompt") == nullptr);
    CHECK_FALSE(application.finished());
}

TEST_CASE_METHOD(RunningEditor, "a command that throws leaves the editor running, with a notice") {
    editor().add_command({.id = "fail", .run = [] { throw std::runtime_error("100% ##broken"); }});
    editor().run("fail");
    send({});
    REQUIRE(find("notice") != nullptr);
    CHECK_THAT(find("notice")->value, Catch::EndsWith("100% ##broken"));
}

TEST_CASE_METHOD(RunningEditor, "statistics that are out of date may name a tag that the previewed floor has lost") {
    const auto lab = host.confinement() / "lab";
    std::filesystem::copy(test::source_path("tests/data/lab"), lab, std::filesystem::copy_options::recursive);
    host.resize({1920, 1600});
    drop(lab);
    editor().run("view.layout.2");
    editor().show_panel("statistics");
    const std::string lost = std::string(on_way_metric_prefix) + "large";
    for (int round = 0; round < 20 && find("previewed " + lost) == nullptr; ++round) {
        editor().jobs().finish();
        application.draw_frame();
    }
    REQUIRE(find("previewed " + lost) != nullptr);

    // Other work holds every thread of the lane, so no new statistics arrive.
    std::deque<Task> busy;
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    for (int task = 0; task < 64; ++task)
        busy.emplace_back(editor().jobs(), Lane::lengthy).start([released](Job& /*job*/) { released.wait(); });
    for (const char* path : {"rooms/hall.room", "rooms/hoard.room"}) {
        Room room = edited_file<Room>(editor().workspace(), path)->value;
        std::erase(room.tags, "large");
        REQUIRE(set_document(editor().workspace(), path, room, "Remove tag"));
    }
    do {
        application.draw_frame();
    } while (!editor().preview().current() || find("previewed entities") == nullptr);
    CHECK(find("least " + lost) != nullptr);
    CHECK(find("previewed " + lost) == nullptr);
}

TEST_CASE_METHOD(RunningEditor, "a character that no font has does not keep the editor drawing") {
    editor().notify(Tone::error, "зал 大厅 \u0F00 \U0001F600 \xff");
    for (int frame = 0; frame < 10; ++frame) application.draw_frame();
    CHECK(application.settled());
}

}  // namespace tile2d::editor
