using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Tile2D
{
    public sealed class Room
    {
        internal Room(Native.Area area)
        {
            Name = Copy.Text(area.Name);
            Area = area.Box;
            Turns = area.Turns;
            Mirrored = area.Mirrored != 0;
            Node = Copy.Text(area.Node);
            var tags = new string[area.TagCount];
            for (int i = 0; i < tags.Length; ++i) tags[i] = Copy.Text(Marshal.ReadIntPtr(area.Tags, i * IntPtr.Size));
            Tags = tags;
            Properties = Copy.Properties(area.Properties, area.PropertyCount);
        }

        public string Name { get; }
        public Box Area { get; }
        /// <summary>It is mirrored left to right first, then turned this many quarter turns clockwise.</summary>
        public int Turns { get; }
        public bool Mirrored { get; }
        /// <summary>The name of its node in the flow; empty on the grid.</summary>
        public string Node { get; }
        public IReadOnlyList<string> Tags { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }
    }

    public sealed class Corridor
    {
        internal Corridor(Native.Corridor corridor)
        {
            From = corridor.From;
            To = corridor.To;
            Lock = Copy.Optional(corridor.Lock);
            OneWay = corridor.OneWay != 0;
            Length = corridor.Length;
            FromDoor = corridor.FromDoor;
            ToDoor = corridor.ToDoor;
            Properties = Copy.Properties(corridor.Properties, corridor.PropertyCount);
        }

        /// <summary>An index into <see cref="Floor.Rooms"/>, as is <see cref="To"/>.</summary>
        public int From { get; }
        public int To { get; }
        /// <summary>The index of the lock that bars it.</summary>
        public int? Lock { get; }
        /// <summary>It can be passed from <see cref="From"/> to <see cref="To"/> only.</summary>
        public bool OneWay { get; }
        /// <summary>The tiles between its doors.</summary>
        public int Length { get; }
        public Box FromDoor { get; }
        public Box ToDoor { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }
    }

    /// <summary>A blueprint that stands in the world.</summary>
    public sealed class Structure
    {
        internal Structure(Native.Area area)
        {
            Name = Copy.Text(area.Name);
            Area = area.Box;
        }

        public string Name { get; }
        public Box Area { get; }
    }
}
