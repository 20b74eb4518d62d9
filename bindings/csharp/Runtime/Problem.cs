using System;

namespace Tile2D
{
    /// <summary>An error or a warning about a project.</summary>
    public sealed class Problem
    {
        internal Problem(Native.Problem problem)
        {
            Text = Copy.Text(problem.Text);
            File = Copy.Text(problem.File);
            Code = Copy.Text(problem.Code);
            Line = problem.Line;
            Column = problem.Column;
            IsError = problem.IsError != 0;
        }

        /// <summary>The whole line, such as "rooms/arena.room:12:7: error: ...".</summary>
        public string Text { get; }
        public string File { get; }
        /// <summary>A name for the kind of problem that stays from release to release, such as "unknown-id".</summary>
        public string Code { get; }
        /// <summary>From 1, as is the column; 0 when unknown.</summary>
        public int Line { get; }
        public int Column { get; }
        /// <summary>False for a warning.</summary>
        public bool IsError { get; }

        public override string ToString() => Text;
    }

    /// <summary>A level could not be generated. The message says why.</summary>
    public sealed class LevelException : Exception
    {
        public LevelException(string message) : base(message) { }
    }
}
