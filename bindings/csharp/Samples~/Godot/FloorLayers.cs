using System.Runtime.InteropServices;
using Godot;
using Tile2D;

// Fills TileMapLayers, which Godot has since 4.3, with the art of a floor in the top-down or the side view.
// A TileMapLayer has no offset and no alpha for one cell, so this leaves those out, and collections of images too.
public partial class FloorLayers : Node2D
{
    [Export(PropertyHint.File, "*.zip")] public string Pack { get; set; } = "res://pack.zip";
    [Export] public uint Seed { get; set; } = 1;
    [Export] public int Depth { get; set; } = 1;

    // The native library lies in the project's folder, and beside the program once the game is exported.
    static FloorLayers() => NativeLibrary.SetDllImportResolver(typeof(Project).Assembly, (name, _, _) =>
    {
        string folder = OS.HasFeature("editor")
            ? ProjectSettings.GlobalizePath("res://")
            : OS.GetExecutablePath().GetBaseDir();
        string file = OS.GetName() == "Windows" ? $"{name}.dll" : $"lib{name}.so";
        return name == "tile2d_c" ? NativeLibrary.Load(folder.PathJoin(file)) : System.IntPtr.Zero;
    });

    public override void _Ready()
    {
        using Project project = Project.OpenPack(Godot.FileAccess.GetFileAsBytes(Pack));
        using Floor floor = project.GenerateFloor(Seed, Depth);
        var tileSet = new TileSet { TileSize = new Vector2I(project.TileWidth, project.TileHeight) };
        TextureFilter = TextureFilterEnum.Nearest;
        foreach (ArtLayer layer in floor.Art)
        {
            foreach (var sheet in layer.Sheets())
            {
                var map = new TileMapLayer { TileSet = tileSet };
                map.Position = new Vector2(layer.Offset.X, layer.Offset.Y);
                map.Modulate = new Color(1, 1, 1, (float)layer.Opacity);
                foreach (ArtTile art in sheet) Put(project, map, art);
                AddChild(map);
            }
        }
    }

    static void Put(Project project, TileMapLayer map, ArtTile art)
    {
        Tileset from = project.Tilesets[art.Tileset];
        if (from.Columns == 0 || art.Tile >= from.TileCount) return;
        if (!map.TileSet.HasSource(art.Tileset)) map.TileSet.AddSource(AtlasOf(project, from), art.Tileset);
        var atlas = (TileSetAtlasSource)map.TileSet.GetSource(art.Tileset);
        var place = new Vector2I(art.Tile % from.Columns, art.Tile / from.Columns);
        if (!atlas.HasTile(place))
        {
            // Godot centres a tile on its cell, and tile2d stands it in the bottom left corner.
            atlas.CreateTile(place);
            atlas.GetTileData(place, 0).TextureOrigin = new Vector2I(
                (project.TileWidth - from.TileWidth) / 2 - from.Offset.X,
                (from.TileHeight - project.TileHeight) / 2 - from.Offset.Y);
        }
        long flips = (art.Flips.HasFlag(Flips.X) ? TileSetAtlasSource.TransformFlipH : 0)
            | (art.Flips.HasFlag(Flips.Y) ? TileSetAtlasSource.TransformFlipV : 0)
            | (art.Flips.HasFlag(Flips.Diagonal) ? TileSetAtlasSource.TransformTranspose : 0);
        map.SetCell(new Vector2I(art.Cell.X, art.Cell.Y), art.Tileset, place, (int)flips);
    }

    static TileSetAtlasSource AtlasOf(Project project, Tileset tileset)
    {
        var image = new Image();
        image.LoadPngFromBuffer(project.ReadFile(tileset.Image));
        return new TileSetAtlasSource
        {
            Texture = ImageTexture.CreateFromImage(image),
            TextureRegionSize = new Vector2I(tileset.TileWidth, tileset.TileHeight),
            Margins = new Vector2I(tileset.Margin, tileset.Margin),
            Separation = new Vector2I(tileset.Spacing, tileset.Spacing),
        };
    }
}
