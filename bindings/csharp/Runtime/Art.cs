using System;
using System.Collections.Generic;

namespace Tile2D
{
    /// <summary>Where a layer goes with regard to the entities.</summary>
    public enum LayerPlace { Unknown, Under, Among, Over }

    /// <summary>With Diagonal, x and y change places before the other two.</summary>
    [Flags]
    public enum Flips { None = 0, X = 1, Y = 2, Diagonal = 4 }

    public struct ArtTile
    {
        internal ArtTile(Native.ArtTile tile, Box box)
        {
            Cell = tile.Cell;
            Offset = tile.Offset;
            Tileset = tile.Tileset;
            Tile = tile.Tile;
            Flips = (Flips)tile.Flips;
            Alpha = (byte)tile.Alpha;
            Box = box;
        }

        /// <summary>Counted from the top left cell of the level, in a region too.</summary>
        public Point Cell { get; }
        /// <summary>In pixels.</summary>
        public Point Offset { get; }
        /// <summary>An index into <see cref="Project.Tilesets"/>.</summary>
        public int Tileset { get; }
        /// <summary>Row by row in its tileset, from 0.</summary>
        public int Tile { get; }
        public Flips Flips { get; }
        public byte Alpha { get; }
        /// <summary>
        /// The pixels that it takes once it is flipped and all offsets are added, from the corner of the top left cell.
        /// </summary>
        public Box Box { get; }
    }

    public sealed class ArtLayer
    {
        internal ArtLayer(Native.ArtLayer layer)
        {
            Name = Copy.Text(layer.Name);
            Place = Copy.Word<LayerPlace>(layer.Place);
            Opacity = layer.Opacity;
            Offset = layer.Offset;
            Painted = layer.Painted != 0;
            var natives = Copy.Array<Native.ArtTile>(layer.Tiles, layer.TileCount);
            var boxes = Copy.Array<Box>(layer.Boxes, layer.TileCount);
            var tiles = new ArtTile[layer.TileCount];
            for (int i = 0; i < tiles.Length; ++i) tiles[i] = new ArtTile(natives[i], boxes[i]);
            Tiles = tiles;
        }

        public string Name { get; }
        public LayerPlace Place { get; }
        /// <summary>From 0 to 1.</summary>
        public double Opacity { get; }
        /// <summary>In pixels.</summary>
        public Point Offset { get; }
        /// <summary>Drawn by hand in rooms, else by rules.</summary>
        public bool Painted { get; }
        /// <summary>In drawing order. Several may share a cell.</summary>
        public IReadOnlyList<ArtTile> Tiles { get; }

        /// <summary>For tile maps that hold one tile in a cell: the tiles of each, from the bottom up.</summary>
        public IReadOnlyList<IReadOnlyList<ArtTile>> Sheets()
        {
            var sheets = new List<List<ArtTile>>();
            var heights = new Dictionary<Point, int>();
            foreach (ArtTile tile in Tiles)
            {
                heights.TryGetValue(tile.Cell, out int height);
                heights[tile.Cell] = height + 1;
                if (height == sheets.Count) sheets.Add(new List<ArtTile>());
                sheets[height].Add(tile);
            }
            return sheets;
        }
    }

    public sealed class Tileset
    {
        internal Tileset(Native.Tileset tileset)
        {
            Name = Copy.Text(tileset.Name);
            Image = Copy.Text(tileset.Image);
            TileWidth = tileset.TileWidth;
            TileHeight = tileset.TileHeight;
            Margin = tileset.Margin;
            Spacing = tileset.Spacing;
            Columns = tileset.Columns;
            TileCount = tileset.TileCount;
            Offset = tileset.Offset;
            Transparent = tileset.Transparent < 0 ? (Rgb?)null : new Rgb(tileset.Transparent);
        }

        public string Name { get; }
        /// <summary>Empty for a collection, whose tiles have an image each.</summary>
        public string Image { get; }
        public int TileWidth { get; }
        public int TileHeight { get; }
        public int Margin { get; }
        public int Spacing { get; }
        public int Columns { get; }
        public int TileCount { get; }
        public Point Offset { get; }
        /// <summary>The colour that stands for no pixel in its images.</summary>
        public Rgb? Transparent { get; }
    }

    /// <summary>A part of an image.</summary>
    public class Picture
    {
        internal Picture(string image, Box part)
        {
            Image = image;
            Part = part;
        }

        /// <summary>The path of a PNG file, for <see cref="Project.ReadFile"/>.</summary>
        public string Image { get; }
        /// <summary>From the image's top left corner.</summary>
        public Box Part { get; }
    }

    public sealed class Frame : Picture
    {
        internal Frame(Native.Frame frame) : base(Copy.Text(frame.Image), frame.Part)
        {
            Pivot = frame.Pivot;
        }

        /// <summary>The point that stands on the ground, from the top left corner of the part.</summary>
        public Point Pivot { get; }
    }
}
