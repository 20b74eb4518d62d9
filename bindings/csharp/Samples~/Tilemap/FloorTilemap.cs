using System.Collections.Generic;
using Tile2D;
using UnityEngine;
using UnityEngine.Tilemaps;

// Fills Tilemaps with the art of a floor in the top-down or the side view. One unit is the width of a cell.
[RequireComponent(typeof(Grid))]
public sealed class FloorTilemap : MonoBehaviour
{
    [Tooltip("The zip of `tile2d_editor pack`, renamed to end in .bytes")]
    public TextAsset pack;
    public uint seed = 1;
    public int depth = 1;

    readonly Dictionary<string, Texture2D> textures = new Dictionary<string, Texture2D>();
    readonly Dictionary<(string, Box), Tile> tiles = new Dictionary<(string, Box), Tile>();

    void Start()
    {
        using (Project project = Project.OpenPack(pack.bytes))
        using (Floor floor = project.GenerateFloor(seed, depth))
        {
            GetComponent<Grid>().cellSize = new Vector3(1, (float)project.TileHeight / project.TileWidth, 0);
            foreach (ArtLayer layer in floor.Art)
                foreach (var sheet in layer.Sheets()) Fill(project, layer, sheet);
        }
    }

    void Fill(Project project, ArtLayer layer, IEnumerable<ArtTile> sheet)
    {
        var map = new GameObject(layer.Name, typeof(Tilemap), typeof(TilemapRenderer)).GetComponent<Tilemap>();
        map.transform.SetParent(transform, false);
        map.GetComponent<TilemapRenderer>().sortingOrder = transform.childCount;
        foreach (ArtTile art in sheet)
        {
            Picture picture = project.TilePicture(art);
            if (picture == null) continue;
            // Unity's y runs up.
            var cell = new Vector3Int(art.Cell.X, -art.Cell.Y - 1, 0);
            var middle = new Vector3(art.Box.X + art.Box.Width / 2f, -art.Box.Y - art.Box.Height / 2f);
            var cellMiddle = new Vector3((cell.x + 0.5f) * project.TileWidth, (cell.y + 0.5f) * project.TileHeight);
            var flip = new Vector3(art.Flips.HasFlag(Flips.X) ? -1 : 1, art.Flips.HasFlag(Flips.Y) ? -1 : 1, 1);
            Matrix4x4 pose = Matrix4x4.TRS((middle - cellMiddle) / project.TileWidth, Quaternion.identity, flip);
            if (art.Flips.HasFlag(Flips.Diagonal))
                pose *= Matrix4x4.TRS(Vector3.zero, Quaternion.Euler(0, 0, 90), new Vector3(-1, 1, 1));
            map.SetTile(cell, TileOf(project, picture));
            map.SetTransformMatrix(cell, pose);
            map.SetColor(cell, new Color(1, 1, 1, (float)layer.Opacity * art.Alpha / 255));
        }
    }

    Tile TileOf(Project project, Picture picture)
    {
        Box part = picture.Part;
        if (tiles.TryGetValue((picture.Image, part), out Tile tile)) return tile;
        if (!textures.TryGetValue(picture.Image, out Texture2D texture))
        {
            texture = new Texture2D(1, 1, TextureFormat.RGBA32, false) { filterMode = FilterMode.Point };
            texture.LoadImage(project.ReadFile(picture.Image));
            textures[picture.Image] = texture;
        }
        var pixels = new Rect(part.X, texture.height - part.Y - part.Height, part.Width, part.Height);
        tile = ScriptableObject.CreateInstance<Tile>();
        tile.flags = TileFlags.None;
        tile.sprite = Sprite.Create(texture, pixels, new Vector2(0.5f, 0.5f), project.TileWidth);
        return tiles[(picture.Image, part)] = tile;
    }
}
