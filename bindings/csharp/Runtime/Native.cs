using System;
using System.Runtime.InteropServices;

// Only the library writes the fields of these structures.
#pragma warning disable 649

namespace Tile2D
{
    /// <summary>tile2d.h, member for member. A string goes in as UTF-8 bytes, and comes out as a pointer.</summary>
    internal static class Native
    {
        const string Library = "tile2d_c";
        const CallingConvention C = CallingConvention.Cdecl;

        internal struct Problem
        {
            public IntPtr Text, File, Code;
            public int Line, Column, IsError;
        }

        internal struct Map
        {
            public IntPtr Tiles, Themes;
            public Box Area;
            public Point Start, Exit;
            public IntPtr Kinds, Flow;
            public int Spare, Cleared;
        }

        internal struct TileType
        {
            public IntPtr Name;
            public int Solid;
        }

        internal struct Theme
        {
            public IntPtr Name;
            public int Tint;
        }

        internal struct Property
        {
            public IntPtr Key, Value;
        }

        internal struct Corridor
        {
            public int From, To, Lock, OneWay, Length;
            public Box FromDoor, ToDoor;
            public int PropertyCount;
            public IntPtr Properties;
        }

        internal struct Kind
        {
            public IntPtr Name, Symbol, Move, Properties;
            public int PropertyCount, Door, Color;
        }

        internal struct Item
        {
            public long Integer;
            public double Number;
            public IntPtr Text;
            public Point Cell;
        }

        internal struct Field
        {
            public IntPtr Name, Type, Items;
            public int ItemCount, IsList;
        }

        internal struct ArtTile
        {
            public Point Cell, Offset;
            public int Tileset, Tile, Flips, Alpha;
        }

        internal struct ArtLayer
        {
            public IntPtr Name, Place, Tiles;
            public double Opacity;
            public int TileCount;
            public Point Offset;
            public int Painted;
            public IntPtr Boxes;
        }

        internal struct Tileset
        {
            public IntPtr Name, Image;
            public int TileWidth, TileHeight, Margin, Spacing, Columns, TileCount;
            public Point Offset;
            public int Transparent;
        }

        internal struct Frame
        {
            public IntPtr Image;
            public Box Part;
            public Point Pivot;
        }

        internal struct Entity
        {
            public IntPtr Id, Class, Source, Properties;
            public int PropertyCount;
            public Point Cell;
            public int Lock;
            public IntPtr Name, Sprite;
            public double Radius, Danger;
            public int Color, Blocks, Room, Width, Height, FieldCount;
            public IntPtr PointName, Group;
        }

        internal struct Area
        {
            public IntPtr Name, Tags, Properties;
            public int TagCount, PropertyCount;
            public Box Box;
            public int Turns, Mirrored;
            public IntPtr Node;
        }

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_version();
        [DllImport(Library, CallingConvention = C)]
        internal static extern uint tile2d_next_seed(uint seed);
        [DllImport(Library, CallingConvention = C)]
        internal static extern ProjectHandle tile2d_project_open(byte[] path);
        [DllImport(Library, CallingConvention = C)]
        internal static extern ProjectHandle tile2d_project_open_pack(byte[] bytes, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void tile2d_project_close(IntPtr project);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_project_name(ProjectHandle project);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_project_view(ProjectHandle project);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int tile2d_project_tile_width(ProjectHandle project);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int tile2d_project_tile_height(ProjectHandle project);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_project_problem(ProjectHandle project, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_project_theme(ProjectHandle project, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_project_tileset(ProjectHandle project, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_project_file(ProjectHandle project, byte[] path, out UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_project_tile_image(
            ProjectHandle project, int tileset, int tile, long milliseconds, out Box part);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_project_sprite_frame(
            ProjectHandle project, byte[] sprite, byte[] animation, long milliseconds);
        [DllImport(Library, CallingConvention = C)]
        internal static extern LevelHandle tile2d_generate_floor(ProjectHandle project, uint seed, int depth);
        [DllImport(Library, CallingConvention = C)]
        internal static extern LevelHandle tile2d_generate_region(
            ProjectHandle project, uint seed, int x, int y, int width, int height);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void tile2d_level_free(IntPtr level);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_error(LevelHandle level);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_map(LevelHandle level);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_json(LevelHandle level);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_art_json(LevelHandle level);
        [DllImport(Library, CallingConvention = C)]
        internal static extern ulong tile2d_level_fingerprint(LevelHandle level);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_tile_type(LevelHandle level, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_entity(LevelHandle level, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_area(LevelHandle level, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_corridor(LevelHandle level, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_kind(LevelHandle level, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_art_layer(LevelHandle level, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr tile2d_level_field(LevelHandle level, int entity, int index);
    }
}
