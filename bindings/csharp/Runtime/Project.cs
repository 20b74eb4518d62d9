using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Tile2D
{
    public enum View { Unknown, Isometric, TopDown, Side }

    /// <summary>
    /// A faulty or missing project opens all the same, and lists its problems. Threads may share it.
    /// </summary>
    public sealed class Project : IDisposable
    {
        readonly ProjectHandle handle;
        readonly Lazy<IReadOnlyList<Problem>> problems;
        readonly Lazy<IReadOnlyList<Tileset>> tilesets;

        Project(ProjectHandle opened)
        {
            if (opened.IsInvalid) throw new OutOfMemoryException();
            handle = opened;
            Name = handle.Read(() => Copy.Text(Native.tile2d_project_name(handle)));
            View = Copy.Word<View>(Native.tile2d_project_view(handle));
            TileWidth = Native.tile2d_project_tile_width(handle);
            TileHeight = Native.tile2d_project_tile_height(handle);
            Themes = List(Native.tile2d_project_theme, (Native.Theme theme) => new ThemeInfo(theme));
            problems = new Lazy<IReadOnlyList<Problem>>(
                () => List(Native.tile2d_project_problem, (Native.Problem problem) => new Problem(problem)));
            tilesets = new Lazy<IReadOnlyList<Tileset>>(
                () => List(Native.tile2d_project_tileset, (Native.Tileset tileset) => new Tileset(tileset)));
        }

        /// <summary>Of the native library, such as "1.0.0".</summary>
        public static string Version => Copy.Text(Native.tile2d_version());

        /// <summary>The seed that "next" means in the editor.</summary>
        public static uint NextSeed(uint seed) => Native.tile2d_next_seed(seed);

        /// <summary>Takes a folder or its project.json.</summary>
        public static Project Open(string path) =>
            new Project(Native.tile2d_project_open(Copy.ToUtf8(path, nameof(path))));

        /// <summary>Takes a zip such as `tile2d_editor pack` writes.</summary>
        public static Project OpenPack(byte[] bytes)
        {
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            return new Project(Native.tile2d_project_open_pack(bytes, (UIntPtr)bytes.Length));
        }

        public string Name { get; }
        public View View { get; }
        /// <summary>Of a cell, in pixels.</summary>
        public int TileWidth { get; }
        public int TileHeight { get; }
        public IReadOnlyList<ThemeInfo> Themes { get; }
        /// <summary>The first use checks the project.</summary>
        public IReadOnlyList<Problem> Problems => problems.Value;
        /// <summary>The last has no name and no tile, and stands in for one that does not exist.</summary>
        public IReadOnlyList<Tileset> Tilesets => tilesets.Value;

        /// <exception cref="LevelException">There is no such floor.</exception>
        public Floor GenerateFloor(uint seed, int depth = 1) =>
            new Floor(Native.tile2d_generate_floor(handle, seed, depth));

        /// <summary>In the world y runs up, so the X and Y of the area are its bottom left cell.</summary>
        /// <exception cref="LevelException">There is no such region.</exception>
        public Region GenerateRegion(uint seed, Box area) =>
            new Region(Native.tile2d_generate_region(handle, seed, area.X, area.Y, area.Width, area.Height));

        /// <summary>The bytes of a file such as an image; null when the project lacks it.</summary>
        public byte[] ReadFile(string path) => handle.Read(() =>
        {
            IntPtr bytes = Native.tile2d_project_file(handle, Copy.ToUtf8(path, nameof(path)), out UIntPtr size);
            return bytes == IntPtr.Zero ? null : Copy.Bytes(bytes, (int)size);
        });

        /// <summary>What shows of a tile at a time; null for a tile that its tileset lacks.</summary>
        public Picture TilePicture(ArtTile tile, long milliseconds = 0) => handle.Read(() =>
        {
            IntPtr image = Native.tile2d_project_tile_image(
                handle, tile.Tileset, tile.Tile, milliseconds, out Box part);
            return image == IntPtr.Zero ? null : new Picture(Copy.Text(image), part);
        });

        /// <summary>
        /// What shows of a sprite, such as <see cref="Entity.Sprite"/>, at a time in a looping animation; null for a
        /// sprite that the project lacks. For an animation that the sprite lacks it plays "idle", else its first.
        /// </summary>
        public Frame SpriteFrame(string sprite, string animation = "", long milliseconds = 0) => handle.Read(() =>
        {
            IntPtr frame = Native.tile2d_project_sprite_frame(
                handle, Copy.ToUtf8(sprite, nameof(sprite)), Copy.ToUtf8(animation, nameof(animation)), milliseconds);
            return frame == IntPtr.Zero ? null : new Frame(Marshal.PtrToStructure<Native.Frame>(frame));
        });

        /// <summary>Its levels live on.</summary>
        public void Dispose() => handle.Dispose();

        IReadOnlyList<T> List<TNative, T>(Func<ProjectHandle, int, IntPtr> addressOf, Func<TNative, T> convert)
            where TNative : struct => handle.Read(() => Copy.List(index => addressOf(handle, index), convert));
    }
}
