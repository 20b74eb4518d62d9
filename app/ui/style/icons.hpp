#pragma once

/// Glyphs of the Fork Awesome font as UTF-8, usable in any text.
namespace tile2d::editor::icon {

inline constexpr const char* add = "\uf067";
inline constexpr const char* remove = "\uf068";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* search = "\uf002";
inline constexpr const char* filter = "\uf0b0";
inline constexpr const char* settings = "\uf013";
inline constexpr const char* sliders = "\uf1de";
inline constexpr const char* more = "\uf141";
inline constexpr const char* menu = "\uf0c9";

inline constexpr const char* file = "\uf016";
inline constexpr const char* file_text = "\uf0f6";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* folder_open = "\uf07c";
inline constexpr const char* save = "\uf0c7";
inline constexpr const char* reload = "\uf021";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* cut = "\uf0c4";
inline constexpr const char* copy = "\uf0c5";
inline constexpr const char* paste = "\uf0ea";
inline constexpr const char* duplicate = "\uf24d";
inline constexpr const char* trash = "\uf014";
inline constexpr const char* rename = "\uf246";
inline constexpr const char* edit = "\uf044";
inline constexpr const char* import_file = "\uf090";
inline constexpr const char* export_file = "\uf045";
inline constexpr const char* quit = "\uf011";
inline constexpr const char* history = "\uf1da";
inline constexpr const char* home = "\uf015";

inline constexpr const char* pencil = "\uf040";
inline constexpr const char* brush = "\uf1fc";
inline constexpr const char* eraser = "\uf12d";
inline constexpr const char* line = "\uf068";
inline constexpr const char* rectangle = "\uf096";
inline constexpr const char* square = "\uf0c8";
inline constexpr const char* fill = "\uf043";
inline constexpr const char* picker = "\uf1fb";
inline constexpr const char* select = "\uf247";
inline constexpr const char* pointer = "\uf245";
inline constexpr const char* move = "\uf047";
inline constexpr const char* mirror = "\uf0db";
inline constexpr const char* flip_horizontal = "\uf07e";
inline constexpr const char* flip_vertical = "\uf07d";
inline constexpr const char* turn_left = "\uf0e2";
inline constexpr const char* turn_right = "\uf01e";
inline constexpr const char* resize = "\uf065";
inline constexpr const char* crop = "\uf125";
inline constexpr const char* fit = "\uf0b2";
inline constexpr const char* zoom_in = "\uf00e";
inline constexpr const char* zoom_out = "\uf010";
inline constexpr const char* grid = "\uf00a";
inline constexpr const char* eye = "\uf06e";
inline constexpr const char* eye_off = "\uf070";
inline constexpr const char* magic = "\uf0d0";

inline constexpr const char* room = "\uf1b2";
inline constexpr const char* rooms = "\uf009";
inline constexpr const char* floor = "\uf278";
inline constexpr const char* wall = "\uf1ad";
inline constexpr const char* door = "\uf08b";
inline constexpr const char* spawn = "\uf041";
inline constexpr const char* target = "\uf05b";
inline constexpr const char* monster = "\uf188";
inline constexpr const char* prop = "\uf187";
inline constexpr const char* loot = "\uf219";
inline constexpr const char* start = "\uf024";
inline constexpr const char* exit = "\uf11e";
inline constexpr const char* key = "\uf084";
inline constexpr const char* lock = "\uf023";
inline constexpr const char* unlock = "\uf13e";
inline constexpr const char* tag = "\uf02b";
inline constexpr const char* palette = "\uf1fc";
inline constexpr const char* theme = "\uf042";
inline constexpr const char* catalog = "\uf02d";
inline constexpr const char* blueprint = "\uf12e";
inline constexpr const char* world = "\uf0ac";
inline constexpr const char* layers = "\uf1c0";
inline constexpr const char* image = "\uf03e";
inline constexpr const char* link = "\uf0c1";
inline constexpr const char* graph = "\uf0e8";
inline constexpr const char* route = "\uf018";
inline constexpr const char* dice = "\uf074";

inline constexpr const char* play = "\uf04b";
inline constexpr const char* stop = "\uf04d";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* restart = "\uf021";
inline constexpr const char* console = "\uf120";
inline constexpr const char* gamepad = "\uf11b";

inline constexpr const char* chart = "\uf080";
inline constexpr const char* curve = "\uf201";
inline constexpr const char* heat = "\uf06d";
inline constexpr const char* table = "\uf0ce";
inline constexpr const char* list = "\uf03a";
inline constexpr const char* changes = "\uf0ec";
inline constexpr const char* bookmark = "\uf02e";
inline constexpr const char* bookmark_empty = "\uf097";
inline constexpr const char* star = "\uf005";
inline constexpr const char* flask = "\uf0c3";
inline constexpr const char* percent = "\uf295";
inline constexpr const char* code = "\uf121";

inline constexpr const char* info = "\uf05a";
inline constexpr const char* help = "\uf059";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* error = "\uf057";
inline constexpr const char* success = "\uf058";
inline constexpr const char* fix = "\uf0ad";
inline constexpr const char* hint = "\uf0eb";
inline constexpr const char* dot = "\uf111";
inline constexpr const char* circle = "\uf10c";
inline constexpr const char* clock = "\uf017";
inline constexpr const char* keyboard = "\uf11c";
inline constexpr const char* window = "\uf2d2";
inline constexpr const char* sun = "\uf185";
inline constexpr const char* moon = "\uf186";

inline constexpr const char* left = "\uf053";
inline constexpr const char* right = "\uf054";
inline constexpr const char* up = "\uf077";
inline constexpr const char* down = "\uf078";
inline constexpr const char* arrow_left = "\uf060";
inline constexpr const char* arrow_right = "\uf061";
inline constexpr const char* arrow_up = "\uf062";
inline constexpr const char* arrow_down = "\uf063";
inline constexpr const char* caret_down = "\uf0d7";
inline constexpr const char* caret_right = "\uf0da";
inline constexpr const char* previous = "\uf048";
inline constexpr const char* next = "\uf051";

}  // namespace tile2d::editor::icon
