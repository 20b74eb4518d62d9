using System.Collections.Generic;

namespace Tile2D
{
    /// <summary>On a floor "wall", "floor" or "door"; in a region, one of the world's tiles.</summary>
    public sealed class TileType
    {
        internal TileType(Native.TileType type)
        {
            Name = Copy.Text(type.Name);
            Solid = type.Solid != 0;
        }

        public string Name { get; }
        public bool Solid { get; }
    }

    public enum Move { Unknown, Wall, Floor, Hazard, Platform, Ladder }

    /// <summary>A kind of tile on a floor, such as water.</summary>
    public sealed class Kind
    {
        internal Kind(Native.Kind kind)
        {
            Name = Copy.Text(kind.Name);
            Symbol = Copy.Text(kind.Symbol);
            Move = Copy.Word<Move>(kind.Move);
            IsDoor = kind.Door != 0;
            Color = new Rgb(kind.Color);
            Properties = Copy.Properties(kind.Properties, kind.PropertyCount);
        }

        public string Name { get; }
        public string Symbol { get; }
        public Move Move { get; }
        public bool IsDoor { get; }
        public Rgb Color { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }
    }

    /// <summary>A theme of the project. Godot has a class called Theme.</summary>
    public sealed class ThemeInfo
    {
        internal ThemeInfo(Native.Theme theme)
        {
            Name = Copy.Text(theme.Name);
            Tint = new Rgb(theme.Tint);
        }

        public string Name { get; }
        public Rgb Tint { get; }
    }
}
