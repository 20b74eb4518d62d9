using System;
using System.Collections.Generic;

namespace Tile2D
{
    /// <summary>The types of the catalog, each with the types of C# that it reads as.</summary>
    public enum FieldType
    {
        /// <summary>A type of a newer library.</summary>
        Unknown,
        /// <summary>long, int, double or float</summary>
        Int,
        /// <summary>double or float</summary>
        Number,
        /// <summary>bool</summary>
        Bool,
        /// <summary>string</summary>
        Text,
        /// <summary><see cref="Rgb"/></summary>
        Color,
        /// <summary>string, or an enum of the game whose members have those names, in any letter case</summary>
        Enum,
        /// <summary>string: an id of the catalog</summary>
        Entity,
        /// <summary><see cref="Tile2D.Direction"/></summary>
        Direction,
        /// <summary><see cref="Point"/></summary>
        Cell,
        /// <summary><see cref="Tile2D.Entity"/>; null when nothing stands on the point that it names</summary>
        Ref
    }

    public sealed class Field
    {
        readonly object[] values;

        internal Field(Native.Field field, IReadOnlyList<Entity> entities)
        {
            Name = Copy.Text(field.Name);
            Type = Copy.Word<FieldType>(field.Type);
            IsList = field.IsList != 0;
            values = Array.ConvertAll(Copy.Array<Native.Item>(field.Items, field.ItemCount),
                                      item => ValueOf(item, entities));
        }

        public string Name { get; }
        public FieldType Type { get; }
        public bool IsList { get; }
        /// <summary>One unless it is a list. Each has the first type that <see cref="FieldType"/> names.</summary>
        public IReadOnlyList<object> Values => values;

        /// <exception cref="InvalidCastException">It is a list, or of another type.</exception>
        public T As<T>()
        {
            if (IsList) throw new InvalidCastException($"The field `{Name}` is a list.");
            return Cast<T>(values[0]);
        }

        /// <exception cref="InvalidCastException">It is of another type.</exception>
        public IReadOnlyList<T> AsList<T>() => Array.ConvertAll(values, Cast<T>);

        object ValueOf(Native.Item item, IReadOnlyList<Entity> entities)
        {
            switch (Type)
            {
                case FieldType.Int: return item.Integer;
                case FieldType.Number: return item.Number;
                case FieldType.Bool: return item.Integer != 0;
                case FieldType.Color: return new Rgb((int)item.Integer);
                case FieldType.Direction: return (Direction)item.Integer;
                case FieldType.Cell: return item.Cell;
                case FieldType.Ref: return item.Integer < 0 ? null : entities[(int)item.Integer];
                default: return Copy.Text(item.Text);
            }
        }

        T Cast<T>(object value)
        {
            Type wanted = Nullable.GetUnderlyingType(typeof(T)) ?? typeof(T);
            if (value is T || (value == null && wanted.IsAssignableFrom(typeof(Entity)))) return (T)value;
            bool real = wanted == typeof(float) || wanted == typeof(double);
            if (Type == FieldType.Int ? real || wanted == typeof(int) : Type == FieldType.Number && real)
                return (T)Convert.ChangeType(value, wanted);
            if (Type == FieldType.Enum && wanted.IsEnum)
            {
                foreach (string member in Enum.GetNames(wanted))
                {
                    if (string.Equals(member.Replace("_", ""), ((string)value).Replace("_", ""),
                                      StringComparison.OrdinalIgnoreCase))
                        return (T)Enum.Parse(wanted, member);
                }
                throw new InvalidCastException($"The field `{Name}` is `{value}`, which {wanted.Name} lacks.");
            }
            throw new InvalidCastException($"The field `{Name}` is of the type {Type}, which is no {wanted.Name}.");
        }
    }
}
