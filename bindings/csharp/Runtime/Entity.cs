using System.Collections.Generic;

namespace Tile2D
{
    public enum EntityClass
    {
        /// <summary>The catalog lacks its id.</summary>
        Unknown,
        Monster,
        Prop,
        Loot,
        Marker
    }

    /// <summary>What put an entity there.</summary>
    public enum EntitySource { Unknown, Spawn, Loot, Key, Lock, Fill, Piece, Blueprint }

    public sealed class Entity
    {
        readonly Dictionary<string, Field> fields = new Dictionary<string, Field>();

        internal Entity(Native.Entity entity)
        {
            Id = Copy.Text(entity.Id);
            Class = Copy.Word<EntityClass>(entity.Class);
            Source = Copy.Word<EntitySource>(entity.Source);
            Area = new Box(entity.Cell.X, entity.Cell.Y, entity.Width, entity.Height);
            Lock = Copy.Optional(entity.Lock);
            Room = Copy.Optional(entity.Room);
            Name = Copy.Text(entity.Name);
            Sprite = Copy.Text(entity.Sprite);
            Radius = entity.Radius;
            Danger = entity.Danger;
            Color = new Rgb(entity.Color);
            Blocks = entity.Blocks != 0;
            PointName = Copy.Text(entity.PointName);
            Group = Copy.Text(entity.Group);
            Properties = Copy.Properties(entity.Properties, entity.PropertyCount);
        }

        public string Id { get; }
        public EntityClass Class { get; }
        public EntitySource Source { get; }
        /// <summary>Its top left cell.</summary>
        public Point Cell => new Point(Area.X, Area.Y);
        public Box Area { get; }
        /// <summary>For a key and a gate, the index of their lock.</summary>
        public int? Lock { get; }
        /// <summary>An index into <see cref="Floor.Rooms"/>.</summary>
        public int? Room { get; }
        public string Name { get; }
        /// <summary>For <see cref="Project.SpriteFrame"/>.</summary>
        public string Sprite { get; }
        /// <summary>In tiles.</summary>
        public double Radius { get; }
        public double Danger { get; }
        public Rgb Color { get; }
        public bool Blocks { get; }
        /// <summary>Of its spawn point, as is the group; empty when that has none.</summary>
        public string PointName { get; }
        public string Group { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }
        public IReadOnlyDictionary<string, Field> Fields => fields;

        /// <summary>The value of a field, or <paramref name="otherwise"/> when the entity lacks it.</summary>
        public T Get<T>(string field, T otherwise = default(T)) =>
            fields.TryGetValue(field, out Field found) ? found.As<T>() : otherwise;

        /// <summary>The values of a field; none when the entity lacks it.</summary>
        public IReadOnlyList<T> GetList<T>(string field) =>
            fields.TryGetValue(field, out Field found) ? found.AsList<T>() : new T[0];

        /// <summary>Apart from the constructor, since a field may refer to an entity that comes later.</summary>
        internal void SetFields(IEnumerable<Field> all)
        {
            foreach (Field field in all) fields[field.Name] = field;
        }
    }
}
