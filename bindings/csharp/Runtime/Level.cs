using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Tile2D
{
    /// <summary>
    /// A floor or a region. It needs its native memory only for <see cref="ToJson"/> and the first use of
    /// <see cref="Art"/>; all else stays after <see cref="Dispose"/>. Threads may share it.
    /// </summary>
    public abstract class Level : IDisposable
    {
        readonly LevelHandle handle;
        readonly byte[] tiles;
        readonly Lazy<IReadOnlyList<ArtLayer>> art;

        internal Level(LevelHandle generated)
        {
            handle = generated;
            if (handle.IsInvalid) throw new OutOfMemoryException();
            IntPtr error = Native.tile2d_level_error(handle);
            if (error != IntPtr.Zero)
            {
                using (handle) throw new LevelException(Copy.Text(error));
            }
            Map = handle.Read(() => Marshal.PtrToStructure<Native.Map>(Native.tile2d_level_map(handle)));
            tiles = Cells(Map.Tiles);
            TileTypes = List(Native.tile2d_level_tile_type, (Native.TileType type) => new TileType(type));
            Entities = List(Native.tile2d_level_entity, (Native.Entity entity) => new Entity(entity));
            for (int i = 0; i < Entities.Count; ++i)
            {
                Entities[i].SetFields(List((level, index) => Native.tile2d_level_field(level, i, index),
                                           (Native.Field field) => new Field(field, Entities)));
            }
            art = new Lazy<IReadOnlyList<ArtLayer>>(
                () => List(Native.tile2d_level_art_layer, (Native.ArtLayer layer) => new ArtLayer(layer)));
        }

        /// <summary>Its cells. A floor starts at 0,0 and its y runs down. In a region y runs up.</summary>
        public Box Area => Map.Area;
        public int Width => Area.Width;
        public int Height => Area.Height;
        public IReadOnlyList<TileType> TileTypes { get; }
        /// <summary>Indexes into <see cref="TileTypes"/>, row by row from the top.</summary>
        public IReadOnlyList<byte> Tiles => tiles;
        /// <summary>Row by row from the top.</summary>
        public IReadOnlyList<Entity> Entities { get; }
        /// <summary>From the bottom up. The first use works it out.</summary>
        public IReadOnlyList<ArtLayer> Art => art.Value;

        /// <summary>Null outside the level.</summary>
        public TileType TileAt(int x, int y) => Area.Contains(x, y) ? TileTypes[tiles[IndexOf(x, y)]] : null;

        /// <summary>The line that the command line prints.</summary>
        public string ToJson(bool withArt = false) => handle.Read(
            () => Copy.Text(withArt ? Native.tile2d_level_art_json(handle) : Native.tile2d_level_json(handle)));

        public void Dispose() => handle.Dispose();

        internal Native.Map Map { get; }

        internal abstract int IndexOf(int x, int y);

        internal byte[] Cells(IntPtr first) => handle.Read(() => Copy.Bytes(first, Width * Height));

        internal IReadOnlyList<T> List<TNative, T>(Func<LevelHandle, int, IntPtr> addressOf, Func<TNative, T> convert)
            where TNative : struct => handle.Read(() => Copy.List(index => addressOf(handle, index), convert));
    }

    public sealed class Floor : Level
    {
        readonly byte[] kinds, themes;

        internal Floor(LevelHandle handle) : base(handle)
        {
            kinds = Cells(Map.Kinds);
            themes = Cells(Map.Themes);
            Flow = handle.Read(() => Copy.Text(Map.Flow));
            Legend = List(Native.tile2d_level_kind, (Native.Kind kind) => new Kind(kind));
            Rooms = List(Native.tile2d_level_area, (Native.Area area) => new Room(area));
            Corridors = List(Native.tile2d_level_corridor, (Native.Corridor corridor) => new Corridor(corridor));
            Fingerprint = Native.tile2d_level_fingerprint(handle);
        }

        public Point Start => Map.Start;
        public Point Exit => Map.Exit;
        /// <summary>The name of its flow; empty on the grid.</summary>
        public string Flow { get; }
        /// <summary>It took a spare layout.</summary>
        public bool Spare => Map.Spare != 0;
        /// <summary>How many rolls were left out or changed to keep the way clear.</summary>
        public int Cleared => Map.Cleared;
        /// <summary>All kinds of tile of the project.</summary>
        public IReadOnlyList<Kind> Legend { get; }
        /// <summary>Indexes into <see cref="Legend"/>, row by row from the top.</summary>
        public IReadOnlyList<byte> Kinds => kinds;
        /// <summary>Indexes into <see cref="Project.Themes"/>, row by row from the top.</summary>
        public IReadOnlyList<byte> Themes => themes;
        public IReadOnlyList<Room> Rooms { get; }
        public IReadOnlyList<Corridor> Corridors { get; }
        /// <summary>A hash of its tiles, rooms and entities, which is the same on every platform.</summary>
        public ulong Fingerprint { get; }

        /// <summary>Null outside the floor.</summary>
        public Kind KindAt(int x, int y) => Area.Contains(x, y) ? Legend[kinds[IndexOf(x, y)]] : null;

        internal override int IndexOf(int x, int y) => y * Width + x;
    }

    /// <summary>A part of the world.</summary>
    public sealed class Region : Level
    {
        internal Region(LevelHandle handle) : base(handle)
        {
            Structures = List(Native.tile2d_level_area, (Native.Area area) => new Structure(area));
        }

        /// <summary>The blueprints that touch it.</summary>
        public IReadOnlyList<Structure> Structures { get; }

        internal override int IndexOf(int x, int y) => (Area.Y + Height - 1 - y) * Width + (x - Area.X);
    }
}
