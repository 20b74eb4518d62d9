using System;
using System.Runtime.InteropServices;

namespace Tile2D
{
    internal abstract class OwnedHandle : SafeHandle
    {
        protected OwnedHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Keeps what the library has handed out alive while it is copied.</summary>
        public T Read<T>(Func<T> copy)
        {
            bool held = false;
            try
            {
                DangerousAddRef(ref held);
                return copy();
            }
            finally
            {
                if (held) DangerousRelease();
            }
        }
    }

    internal sealed class ProjectHandle : OwnedHandle
    {
        protected override bool ReleaseHandle()
        {
            Native.tile2d_project_close(handle);
            return true;
        }
    }

    internal sealed class LevelHandle : OwnedHandle
    {
        protected override bool ReleaseHandle()
        {
            Native.tile2d_level_free(handle);
            return true;
        }
    }
}
