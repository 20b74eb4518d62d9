using System;

// Named so that they clash with nothing in UnityEngine or Godot.
namespace Tile2D
{
    /// <summary>A cell, or a place in pixels.</summary>
    public struct Point : IEquatable<Point>
    {
        public readonly int X, Y;

        public Point(int x, int y)
        {
            X = x;
            Y = y;
        }

        public static bool operator ==(Point a, Point b) => a.Equals(b);
        public static bool operator !=(Point a, Point b) => !a.Equals(b);
        public bool Equals(Point other) => X == other.X && Y == other.Y;
        public override bool Equals(object other) => other is Point && Equals((Point)other);
        public override int GetHashCode() => unchecked(X * 65599 + Y);
        public override string ToString() => $"{X},{Y}";
    }

    /// <summary>A rectangle of cells or of pixels.</summary>
    public struct Box : IEquatable<Box>
    {
        public readonly int X, Y, Width, Height;

        public Box(int x, int y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        public bool Contains(int x, int y) => x >= X && y >= Y && (long)x - X < Width && (long)y - Y < Height;

        public static bool operator ==(Box a, Box b) => a.Equals(b);
        public static bool operator !=(Box a, Box b) => !a.Equals(b);
        public bool Equals(Box other) => X == other.X && Y == other.Y && Width == other.Width && Height == other.Height;
        public override bool Equals(object other) => other is Box && Equals((Box)other);
        public override int GetHashCode() => unchecked(((X * 65599 + Y) * 65599 + Width) * 65599 + Height);
        public override string ToString() => $"{X},{Y} {Width}x{Height}";
    }

    public struct Rgb
    {
        public readonly byte R, G, B;

        /// <param name="packed">0xRRGGBB</param>
        public Rgb(int packed)
        {
            R = (byte)(packed >> 16 & 0xff);
            G = (byte)(packed >> 8 & 0xff);
            B = (byte)(packed & 0xff);
        }

        public override string ToString() => $"#{R:x2}{G:x2}{B:x2}";
    }

    public enum Direction { North, East, South, West }
}
