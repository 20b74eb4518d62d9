using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Tile2D
{
    /// <summary>Between managed values and the library's memory.</summary>
    internal static class Copy
    {
        /// <summary>.NET Standard 2.0 has no marshalling for UTF-8.</summary>
        public static byte[] ToUtf8(string text, string parameter)
        {
            if (text == null) throw new ArgumentNullException(parameter);
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        public static string Text(IntPtr text)
        {
            if (text == IntPtr.Zero) throw new OutOfMemoryException();
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) ++length;
            return Encoding.UTF8.GetString(Bytes(text, length));
        }

        /// <summary>The member of an enum that the library spells such as "top_down"; else its first, Unknown.</summary>
        public static T Word<T>(IntPtr text) where T : struct
        {
            Enum.TryParse(Text(text).Replace("_", ""), true, out T value);
            return value;
        }

        public static byte[] Bytes(IntPtr first, int count)
        {
            var bytes = new byte[count];
            if (count > 0) Marshal.Copy(first, bytes, 0, count);
            return bytes;
        }

        /// <summary>C has -1 for none.</summary>
        public static int? Optional(int index) => index < 0 ? (int?)null : index;

        /// <summary>An array of structures that never gain members.</summary>
        public static T[] Array<T>(IntPtr first, int count) where T : struct
        {
            var items = new T[count];
            int size = Marshal.SizeOf<T>();
            for (int i = 0; i < count; ++i) items[i] = Marshal.PtrToStructure<T>(first + i * size);
            return items;
        }

        /// <summary>The structures whose addresses a function gives, up to the first null.</summary>
        public static IReadOnlyList<T> List<TNative, T>(Func<int, IntPtr> addressOf, Func<TNative, T> convert)
            where TNative : struct
        {
            var items = new List<T>();
            for (IntPtr item; (item = addressOf(items.Count)) != IntPtr.Zero;)
                items.Add(convert(Marshal.PtrToStructure<TNative>(item)));
            return items;
        }

        public static IReadOnlyDictionary<string, string> Properties(IntPtr first, int count)
        {
            var properties = new Dictionary<string, string>();
            foreach (var pair in Array<Native.Property>(first, count)) properties[Text(pair.Key)] = Text(pair.Value);
            return properties;
        }
    }
}
