/* The C interface of tile2d, in the shared library tile2d_c.
 *
 * Strings are UTF-8 and never null unless a comment says so. Whatever a project or a level hands out is read-only and
 * lives until that project is closed or that level is freed. A level outlives its project. Any number of threads may
 * use one project or one level at once. Every function takes a null project or level, and an index out of range gives
 * null. Structures that the library hands out may gain fields at their end, so never copy one by size. Those that
 * stand in arrays or inside others never do: tile2d_file, tile2d_property, tile2d_rect, tile2d_item and
 * tile2d_art_tile. */
#ifndef TILE2D_TILE2D_H
#define TILE2D_TILE2D_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TILE2D_C_BUILDING)
#define TILE2D_API __declspec(dllexport)
#elif defined(_WIN32)
#define TILE2D_API __declspec(dllimport)
#else
#define TILE2D_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tile2d_project tile2d_project;
typedef struct tile2d_level tile2d_level;

/* The values of tile2d_map.tiles on a floor. */
enum { TILE2D_WALL = 0, TILE2D_FLOOR = 1, TILE2D_DOOR = 2 };

typedef struct tile2d_file {
    /* Relative to the project, such as "project.json" or "rooms/arena.room". */
    const char* path;
    const void* bytes;
    size_t size;
} tile2d_file;

typedef struct tile2d_problem {
    /* The whole line: "rooms/arena.room:12:7: error: ...". */
    const char* text;
    const char* file;
    /* A stable name for the kind of problem, such as "unknown-id". */
    const char* code;
    /* From 1; 0 when unknown. */
    int32_t line;
    int32_t column;
    /* 0 for a warning. */
    int32_t is_error;
} tile2d_problem;

typedef struct tile2d_map {
    /* width * height bytes, row by row from the top; see tile2d_level_tile_type(). */
    const uint8_t* tiles;
    /* The theme of each tile of a floor; see tile2d_project_theme(). Null for a region. */
    const uint8_t* themes;
    /* A floor starts at 0,0 and its y runs down. In a region y runs up, and this is the bottom left cell. */
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    /* 0 for a region. */
    int32_t start_x;
    int32_t start_y;
    int32_t exit_x;
    int32_t exit_y;
    /* Of a floor: the kind of each tile; see tile2d_level_kind(). Null for a region. */
    const uint8_t* kinds;
    /* The name of the floor's flow; empty on the grid and for a region. */
    const char* flow;
    /* The floor took a spare layout; how many rolls were left out or changed to keep the way clear. */
    int32_t spare;
    int32_t cleared;
} tile2d_map;

typedef struct tile2d_tile_type {
    const char* name;
    int32_t solid;
} tile2d_tile_type;

typedef struct tile2d_theme {
    const char* name;
    /* 0xRRGGBB */
    uint32_t tint;
} tile2d_theme;

typedef struct tile2d_property {
    const char* key;
    const char* value;
} tile2d_property;

typedef struct tile2d_rect {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} tile2d_rect;

typedef struct tile2d_corridor {
    /* Indexes of areas. */
    int32_t from;
    int32_t to;
    /* The index of the lock that bars it, else -1. */
    int32_t lock;
    /* It can be passed from `from` to `to` only. */
    int32_t one_way;
    /* The tiles between its doors. */
    int32_t length;
    tile2d_rect from_door;
    tile2d_rect to_door;
    /* Of its link, sorted by key. */
    int32_t property_count;
    const tile2d_property* properties;
} tile2d_corridor;

typedef struct tile2d_kind {
    const char* name;
    const char* symbol;
    /* "wall", "floor", "hazard", "platform" or "ladder". */
    const char* move;
    const tile2d_property* properties;
    int32_t property_count;
    int32_t door;
    /* 0xRRGGBB */
    uint32_t color;
} tile2d_kind;

/* One value of a field. It never gains members, so a list of them is an array. */
typedef struct tile2d_item {
    /* Of an int, a bool (0 or 1), a color (0xRRGGBB), a direction (0 to 3, clockwise from north) and a ref (the index
     * of an entity, or -1). */
    int64_t integer;
    /* Of a number, and of an int. */
    double number;
    /* Of a text, an enum, an entity and a direction; else empty. */
    const char* text;
    /* Of a cell, on the floor. */
    int32_t x;
    int32_t y;
} tile2d_item;

typedef struct tile2d_field {
    const char* name;
    /* As the catalog spells it: "int", "number", "bool", "text", "color", "enum", "entity", "direction", "cell", "ref".
     */
    const char* type;
    const tile2d_item* items;
    /* 1 unless it is a list. */
    int32_t item_count;
    int32_t is_list;
} tile2d_field;

enum { TILE2D_FLIP_X = 1, TILE2D_FLIP_Y = 2, TILE2D_FLIP_DIAGONAL = 4 };

/* It never gains members, so a layer's tiles are an array. */
typedef struct tile2d_art_tile {
    /* Its cell, counted from the top left one of the level, in a region too. Its bottom left corner lies on the cell's.
     */
    int32_t x;
    int32_t y;
    /* In pixels. Those of its layer and its tileset are added. */
    int32_t offset_x;
    int32_t offset_y;
    int32_t tileset;
    /* Row by row in its tileset, from 0. */
    int32_t tile;
    /* TILE2D_FLIP_ bits. As in Tiled, x and y change places first. */
    int32_t flips;
    /* 0 to 255. */
    int32_t alpha;
} tile2d_art_tile;

typedef struct tile2d_art_layer {
    const char* name;
    /* "under", "among" or "over" the entities. */
    const char* place;
    /* In drawing order. */
    const tile2d_art_tile* tiles;
    double opacity;
    int32_t tile_count;
    int32_t offset_x;
    int32_t offset_y;
    /* Drawn by hand in rooms, else by rules. */
    int32_t painted;
    /* For each of its tiles, the pixels that it takes once it is flipped and all offsets are added, in any view. The
     * corner of the level's top left cell is at 0,0, and y runs down. */
    const tile2d_rect* boxes;
} tile2d_art_layer;

typedef struct tile2d_tileset {
    const char* name;
    /* Relative to the project; empty for a collection, whose tiles have an image each. */
    const char* image;
    int32_t tile_width;
    int32_t tile_height;
    int32_t margin;
    int32_t spacing;
    int32_t columns;
    int32_t tile_count;
    int32_t offset_x;
    int32_t offset_y;
    /* The colour, 0xRRGGBB, that stands for no pixel in its images; -1 when there is none. */
    int32_t transparent;
} tile2d_tileset;

/* One frame of a sprite. */
typedef struct tile2d_frame {
    /* Relative to the project. */
    const char* image;
    tile2d_rect part;
    /* The point that stands on the ground, from the top left corner of `part`. It may lie outside. */
    int32_t pivot_x;
    int32_t pivot_y;
} tile2d_frame;

typedef struct tile2d_entity {
    const char* id;
    /* "monster", "prop", "loot" or "marker"; empty for an id that the catalog lacks. */
    const char* entity_class;
    /* "spawn", "loot", "key", "lock", "fill" or "piece" on a floor; "blueprint" in a region. */
    const char* source;
    /* Sorted by key. */
    const tile2d_property* properties;
    int32_t property_count;
    int32_t x;
    int32_t y;
    /* For keys and doors the index of their lock, else -1. */
    int32_t lock;
    /* From the catalog; empty or 0 for an id that it lacks. */
    const char* name;
    const char* sprite;
    /* In tiles. */
    double radius;
    double danger;
    /* 0xRRGGBB */
    uint32_t color;
    int32_t blocks;
    /* The index of its area on a floor, else -1. */
    int32_t room;
    /* `x` and `y` are its top left cell. */
    int32_t width;
    int32_t height;
    /* See tile2d_level_field(). */
    int32_t field_count;
    /* Of its spawn point; empty when that has none. */
    const char* point_name;
    const char* group;
} tile2d_entity;

/* A room of a floor, or a blueprint that touches a region. */
typedef struct tile2d_area {
    const char* name;
    const char* const* tags;
    const tile2d_property* properties;
    int32_t tag_count;
    int32_t property_count;
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    /* Mirrored left to right first, then turned this many quarter turns clockwise. */
    int32_t turns;
    int32_t mirrored;
    /* The name of its node; empty on the grid and in a region. */
    const char* node;
} tile2d_area;

/* Such as "1.0.0". */
TILE2D_API const char* tile2d_version(void);
/* The seed that "next" means in the editor. */
TILE2D_API uint32_t tile2d_next_seed(uint32_t seed);

/* `path` is a folder or its project.json. A project that is faulty, or missing, opens all the same and lists its
 * problems. Null only when memory runs out or an argument is null. */
TILE2D_API tile2d_project* tile2d_project_open(const char* path);
/* The same from files in memory, which are copied. One of them is "project.json". */
TILE2D_API tile2d_project* tile2d_project_open_memory(const tile2d_file* files, size_t count);
/* The same from the bytes of a zip, such as `tile2d_editor pack` writes, which are not needed afterwards. A zip that
 * cannot be read opens too, with the one problem "bad-pack". */
TILE2D_API tile2d_project* tile2d_project_open_pack(const void* bytes, size_t size);
TILE2D_API void tile2d_project_close(tile2d_project* project);

/* Its `name` and its `view`: "isometric", "top_down" or "side". */
TILE2D_API const char* tile2d_project_name(const tile2d_project* project);
TILE2D_API const char* tile2d_project_view(const tile2d_project* project);
/* The bytes of a file such as an image, by its path relative to the project, and in `size` their count. Null for a file
 * that cannot be read. */
TILE2D_API const void* tile2d_project_file(const tile2d_project* project, const char* path, size_t* size);
/* What shows of `sprite`, such as that of an entity, at a time in a looping animation. For an animation that is null or
 * that the sprite lacks it plays "idle", else its first. Null for a sprite that the project lacks. */
TILE2D_API const tile2d_frame* tile2d_project_sprite_frame(const tile2d_project* project, const char* sprite,
                                                           const char* animation, int64_t milliseconds);

/* How many of its problems are errors; 1 for a null project. Rooms with errors are left out of floors. While
 * project.json does not parse, or holds a value of the wrong type or range, nothing is generated. The first call of
 * one of these three checks the project. */
TILE2D_API int32_t tile2d_project_error_count(const tile2d_project* project);
TILE2D_API int32_t tile2d_project_problem_count(const tile2d_project* project);
TILE2D_API const tile2d_problem* tile2d_project_problem(const tile2d_project* project, int32_t index);
TILE2D_API int32_t tile2d_project_theme_count(const tile2d_project* project);
TILE2D_API const tile2d_theme* tile2d_project_theme(const tile2d_project* project, int32_t index);

/* Ask the result for tile2d_level_error(), and free it either way. */
TILE2D_API tile2d_level* tile2d_generate_floor(const tile2d_project* project, uint32_t seed, int32_t depth);
TILE2D_API tile2d_level* tile2d_generate_region(const tile2d_project* project, uint32_t seed, int32_t x, int32_t y,
                                                int32_t width, int32_t height);
TILE2D_API void tile2d_level_free(tile2d_level* level);

/* Null when the level was generated; else why not, and the level is then empty. */
TILE2D_API const char* tile2d_level_error(const tile2d_level* level);
/* Null for a level with an error. */
TILE2D_API const tile2d_map* tile2d_level_map(const tile2d_level* level);
/* A hash of a floor's tiles, rooms and entities, which is the same on every platform. 0 for a region. */
TILE2D_API uint64_t tile2d_level_fingerprint(const tile2d_level* level);
/* What a value of tile2d_map.tiles stands for. */
TILE2D_API int32_t tile2d_level_tile_type_count(const tile2d_level* level);
TILE2D_API const tile2d_tile_type* tile2d_level_tile_type(const tile2d_level* level, int32_t tile);
/* Row by row from the top. */
TILE2D_API int32_t tile2d_level_entity_count(const tile2d_level* level);
TILE2D_API const tile2d_entity* tile2d_level_entity(const tile2d_level* level, int32_t index);
TILE2D_API int32_t tile2d_level_area_count(const tile2d_level* level);
TILE2D_API const tile2d_area* tile2d_level_area(const tile2d_level* level, int32_t index);
/* A region has none. */
TILE2D_API int32_t tile2d_level_corridor_count(const tile2d_level* level);
TILE2D_API const tile2d_corridor* tile2d_level_corridor(const tile2d_level* level, int32_t index);
/* What a value of tile2d_map.kinds stands for. A region has none. */
TILE2D_API int32_t tile2d_level_kind_count(const tile2d_level* level);
TILE2D_API const tile2d_kind* tile2d_level_kind(const tile2d_level* level, int32_t kind);

/* The fields of an entity, sorted by name, and the one of a name or null. */
TILE2D_API const tile2d_field* tile2d_level_field(const tile2d_level* level, int32_t entity, int32_t index);
TILE2D_API const tile2d_field* tile2d_level_find_field(const tile2d_level* level, int32_t entity, const char* name);

/* From the bottom up. The first call of one of these three works the art out; a level that is never asked pays nothing.
 * The last is tile2d_level_json() with the member `art`. */
TILE2D_API int32_t tile2d_level_art_layer_count(const tile2d_level* level);
TILE2D_API const tile2d_art_layer* tile2d_level_art_layer(const tile2d_level* level, int32_t index);
TILE2D_API const char* tile2d_level_art_json(const tile2d_level* level);

/* What tile2d_art_tile.tileset counts. The last has no name and no tile, and stands in for one that does not exist. */
TILE2D_API int32_t tile2d_project_tileset_count(const tile2d_project* project);
TILE2D_API const tile2d_tileset* tile2d_project_tileset(const tile2d_project* project, int32_t index);
/* The size of a cell in pixels. */
TILE2D_API int32_t tile2d_project_tile_width(const tile2d_project* project);
TILE2D_API int32_t tile2d_project_tile_height(const tile2d_project* project);
/* The image, relative to the project, that shows for a tile at a time, and in `part` its pixels there. Null for a tile
 * that the tileset lacks. */
TILE2D_API const char* tile2d_project_tile_image(const tile2d_project* project, int32_t tileset, int32_t tile,
                                                 int64_t milliseconds, tile2d_rect* part);

/* The line that `tile2d_editor floor` or `world` prints as JSON, without its line end. Null for a level with an
 * error, or when memory runs out. */
TILE2D_API const char* tile2d_level_json(const tile2d_level* level);

/* Null when the entity has no such property. */
TILE2D_API const char* tile2d_entity_property(const tile2d_entity* entity, const char* key);

#ifdef __cplusplus
}
#endif

#endif
