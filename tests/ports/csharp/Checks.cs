using System;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Tile2D;

// What only C# has: typed access to fields, disposal and threads. Takes the pack of Keep.
static class Checks
{
    enum Temper { Asleep, Alert }

    static void Main(string[] words)
    {
        byte[] pack = File.ReadAllBytes(words[0]);
        using (Project project = Project.OpenPack(pack))
        {
            FieldsReadAsTheirTypes(project);
            SheetsHoldEachTileOnceAndNoCellTwice(project.GenerateFloor(7));
            ThreadsShareAProject(project);
        }
        WhatIsDisposedThrows(pack);
        ALevelOutlivesItsProject(pack);
        Console.WriteLine("passed");
    }

    static void Require(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"the check in line {line} failed");
    }

    static bool Throws<T>(Func<object> action) where T : Exception
    {
        try
        {
            action();
            return false;
        }
        catch (T)
        {
            return true;
        }
    }

    static void FieldsReadAsTheirTypes(Project project)
    {
        var entities =
            Enumerable.Range(1, 20).SelectMany(seed => project.GenerateFloor((uint)seed, 2).Entities).ToList();
        Func<string, Entity> having = field => entities.First(entity => entity.Fields.ContainsKey(field));
        Entity waved = having("wave"), chest = having("contents");
        Require(waved.Get<int>("wave") > 0 && waved.Get<long>("wave") == waved.Get<float>("wave"));
        Require(waved.Get<int?>("wave") == waved.Get<int>("wave") && waved.Get<int?>("none") == null);
        Require(waved.Get("none", 7) == 7 && waved.GetList<string>("none").Count == 0);
        Require(having("temper").Get<Temper>("temper").ToString().ToLower() == having("temper").Get<string>("temper"));
        Require(having("opens").GetList<Entity>("opens").Any(gate => gate?.Id == "grate"));
        Require(chest.GetList<string>("contents").Count > 0);
        Require(Throws<InvalidCastException>(() => chest.Get<string>("contents")));
        Require(Throws<InvalidCastException>(() => waved.Get<string>("wave")));
        Require(Throws<InvalidCastException>(() => having("temper").Get<Direction>("temper")));
    }

    static void SheetsHoldEachTileOnceAndNoCellTwice(Floor floor)
    {
        Require(floor.Art.Any(layer => layer.Sheets().Count > 1));
        foreach (ArtLayer layer in floor.Art)
        {
            Require(layer.Sheets().All(sheet => sheet.Select(tile => tile.Cell).Distinct().Count() == sheet.Count));
            var stacked = layer.Sheets().SelectMany(sheet => sheet).ToLookup(tile => tile.Cell, tile => tile.Tile);
            Require(layer.Tiles.GroupBy(tile => tile.Cell, tile => tile.Tile)
                .All(cell => cell.SequenceEqual(stacked[cell.Key])));
        }
    }

    static void ThreadsShareAProject(Project project)
    {
        Func<int, ulong> fingerprint = seed => project.GenerateFloor((uint)seed, 1 + seed % 4).Fingerprint;
        var tasks = Enumerable.Range(0, 16).Select(seed => Task.Run(() => fingerprint(seed))).ToList();
        Require(tasks.Select(task => task.Result).SequenceEqual(Enumerable.Range(0, 16).Select(fingerprint)));
        Require(tasks.Select(task => task.Result).Distinct().Count() == 16);
    }

    static void WhatIsDisposedThrows(byte[] pack)
    {
        Project project = Project.OpenPack(pack);
        Floor floor = project.GenerateFloor(1);
        foreach (IDisposable each in new IDisposable[] { project, floor, project, floor }) each.Dispose();
        Require(Throws<ObjectDisposedException>(() => project.GenerateFloor(1)));
        Require(Throws<ObjectDisposedException>(() => project.ReadFile("project.json")));
        Require(Throws<ObjectDisposedException>(() => floor.Art));
        Require(!floor.TileAt(floor.Start.X, floor.Start.Y).Solid && floor.KindAt(-1, 0) == null);
        Require(Throws<ArgumentNullException>(() => Project.Open(null)));
    }

    static void ALevelOutlivesItsProject(byte[] pack)
    {
        Floor floor;
        using (Project project = Project.OpenPack(pack)) floor = project.GenerateFloor(1);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Require(floor.Art[0].Tiles.Count == floor.Width * floor.Height);
    }
}
