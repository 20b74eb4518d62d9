/* Uses the C interface from C, and prints seed 42 of the project that it is given, for comparison with the command
 * line's. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tile2d/tile2d.h>

#define EXPECT(condition) expect((condition), #condition, __LINE__)

static void expect(int holds, const char* condition, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s does not hold\n", __FILE__, line, condition);
    exit(1);
}

static tile2d_file text_file(const char* path, const char* text) {
    const tile2d_file file = {path, text, strlen(text)};
    return file;
}

static tile2d_project* open_small_project(void) {
    const tile2d_file files[] = {
        text_file("project.json", "{\"format\": 1, \"floor\": {\"slots\": [2, 1]}}"),
        text_file("catalog/entities.txt", "entity urn class=prop holds=\"old coins\"\n"),
        text_file("./rooms\\cell.room",
                  "size 5 5\nstart 1\ntags damp\ntiles\n#####\n#...#\n+...+\n#...#\n#####\nspawn 1 1 1 urn\n"),
        text_file("rooms/torn.room", "size 5 5\nweight many\ntiles\n#####\n#...#\n+...+\n#...#\n#####\n"),
    };
    return tile2d_project_open_memory(files, sizeof files / sizeof files[0]);
}

static void a_level_shows_its_parts_and_outlives_its_project(void) {
    tile2d_project* project = open_small_project();
    tile2d_level* level = tile2d_generate_floor(project, 7, 1);
    tile2d_project_close(project);

    const tile2d_map* map = tile2d_level_map(level);
    EXPECT(tile2d_level_error(level) == NULL && map->width == 32 && map->height == 16);
    EXPECT(map->tiles[0] == TILE2D_WALL && tile2d_level_tile_type(level, TILE2D_WALL)->solid);
    EXPECT(map->tiles[map->start_y * map->width + map->start_x] == TILE2D_FLOOR);
    EXPECT(tile2d_level_area_count(level) == 2 && strcmp(tile2d_level_area(level, 1)->tags[0], "damp") == 0);
    EXPECT(tile2d_level_entity_count(level) == 2 && tile2d_level_entity(level, 2) == NULL);
    const tile2d_entity* urn = tile2d_level_entity(level, 0);
    EXPECT(urn->x == 6 && urn->y == 6 && strcmp(urn->entity_class, "prop") == 0);
    EXPECT(strcmp(tile2d_entity_property(urn, "holds"), "old coins") == 0 && !tile2d_entity_property(urn, "lid"));
    tile2d_level_free(level);
}

static void expect_failure(tile2d_level* level, const char* cause) {
    EXPECT(strstr(tile2d_level_error(level), cause) != NULL);
    EXPECT(tile2d_level_map(level) == NULL && tile2d_level_json(level) == NULL &&
           tile2d_level_entity_count(level) == 0);
    tile2d_level_free(level);
}

static void faults_come_back_as_values(void) {
    tile2d_project* project = open_small_project();
    const tile2d_problem* problem = tile2d_project_problem(project, 0);
    EXPECT(tile2d_project_error_count(project) == 1 && tile2d_project_problem(project, -1) == NULL);
    EXPECT(problem->is_error && problem->line == 2 && problem->column == 8);
    EXPECT(strstr(problem->text, "rooms/torn.room:2:8: error: weight") == problem->text);
    expect_failure(tile2d_generate_floor(project, 1, 0), "depth");
    expect_failure(tile2d_generate_region(project, 1, 0, 0, 8, 8), "no world");
    tile2d_project_close(project);

    project = tile2d_project_open("no/such/folder");
    EXPECT(tile2d_project_error_count(project) == 1);
    expect_failure(tile2d_generate_floor(project, 1, 1), "project.json");
    tile2d_project_close(project);

    EXPECT(tile2d_project_open(NULL) == NULL && tile2d_project_open_memory(NULL, 1) == NULL);
    expect_failure(tile2d_generate_floor(NULL, 1, 1), "null");
    expect_failure(NULL, "memory");
    tile2d_project_close(NULL);
}

int main(int argc, char** argv) {
    EXPECT(argc == 2);
    EXPECT(tile2d_next_seed(1) == 1015568748U);
    a_level_shows_its_parts_and_outlives_its_project();
    faults_come_back_as_values();

    tile2d_project* project = tile2d_project_open(argv[1]);
    tile2d_level* level = tile2d_generate_floor(project, 42, 1);
    EXPECT(tile2d_project_error_count(project) == 0 && tile2d_level_error(level) == NULL);
    puts(tile2d_level_json(level));
    tile2d_level_free(level);
    tile2d_project_close(project);
    return 0;
}
