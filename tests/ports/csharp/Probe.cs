using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Tile2D;

// Prints what the wrapper says as JSON, in the shape that binding_contract.py reads.
static class Probe
{
    static Level level;

    static void Main(string[] words)
    {
        string path = words[0];
        using (var project = Directory.Exists(path) ? Project.Open(path) : Project.OpenPack(File.ReadAllBytes(path)))
        {
            try
            {
                Console.WriteLine(Json(Answer(project, words[1], words.Skip(2).ToArray())));
            }
            catch (LevelException error)
            {
                Console.WriteLine(Json(new { Error = error.Message }));
            }
        }
    }

    static object Answer(Project project, string question, string[] words)
    {
        Func<int, int> number = index => int.Parse(words[index]);
        switch (question)
        {
            case "floor":
                var floor = project.GenerateFloor(uint.Parse(words[0]), number(1));
                var pictures = floor.Art.SelectMany(layer => layer.Tiles)
                    .Select(tile => project.TilePicture(tile)).ToList();
                return Members(level = floor, new
                {
                    Json = floor.ToJson(withArt: true),
                    Pictures = pictures,
                    Images = pictures.Select(picture => picture.Image).Distinct()
                        .ToDictionary(path => path, path => Convert.ToBase64String(project.ReadFile(path))),
                    KindsByCell = Enumerable.Range(0, floor.Height).Select(
                        y => string.Concat(Enumerable.Range(0, floor.Width).Select(x => floor.KindAt(x, y).Symbol))),
                });
            case "region":
                var area = new Box(number(1), number(2), number(3), number(4));
                level = project.GenerateRegion(uint.Parse(words[0]), area);
                var bottomRow = Enumerable.Range(number(1), number(3)).Select(x => level.TileAt(x, number(2)).Name);
                return Members(level, new { BottomRow = bottomRow });
            case "sprite":
                return project.SpriteFrame(words[0], words[1], number(2));
            case "file":
                return project.ReadFile(words[0]);
            default:
                return Members(project, new { NextSeed = Project.NextSeed(uint.MaxValue) });
        }
    }

    static Dictionary<string, object> Members(params object[] owners)
    {
        var members = new Dictionary<string, object>();
        foreach (object owner in owners)
        {
            foreach (var field in owner.GetType().GetFields()) Add(members, field.Name, field.GetValue(owner));
            foreach (var property in owner.GetType().GetProperties())
                Add(members, property.Name, property.GetValue(owner));
        }
        return members;
    }

    static void Add(Dictionary<string, object> members, string name, object value)
    {
        if (name == "Area" || name == "Cell")
            foreach (var part in Members(value)) members[part.Key] = part.Value;
        else if (value is Flips)
            foreach (var flip in new[] { Flips.X, Flips.Y, Flips.Diagonal })
                members["flip" + flip] = ((Flips)value).HasFlag(flip);
        else
            members[char.ToLower(name[0]) + name.Substring(1)] = value;
    }

    static object Plain(Field field)
    {
        var values = field.Values.Select(
            value => value is Entity ? level.Entities.ToList().IndexOf((Entity)value) : value);
        return new { field.Type, field.IsList, Value = field.IsList ? values : values.Single() };
    }

    static bool IsPlain(char c) => c >= ' ' && c <= '~' && c != '"' && c != '\\';

    static string Json(object value)
    {
        if (value == null) return "null";
        if (value is string text)
            return '"' + (text.All(IsPlain) ? text : string.Concat(text.Select(c => $"\\u{(int)c:x4}"))) + '"';
        if (value is Enum) return Json(Regex.Replace(value.ToString(), "(?<=.)[A-Z]", "_$0").ToLower());
        if (value is Rgb) return Json(Convert.ToInt32(value.ToString().Substring(1), 16));
        if (value is Field) return Json(Plain((Field)value));
        if (value.GetType().IsPrimitive) return Convert.ToString(value, CultureInfo.InvariantCulture).ToLower();
        if (value is IDictionary map)
            return "{" + string.Join(",", map.Keys.Cast<string>().Select(key => $"{Json(key)}:{Json(map[key])}")) + "}";
        if (value is IEnumerable list) return "[" + string.Join(",", list.Cast<object>().Select(Json)) + "]";
        return Json(Members(value));
    }
}
