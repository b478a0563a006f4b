#nullable enable

using System.IO;

namespace Ponder
{
    /// <summary>
    /// A saved game that is cut short, corrupt, of a newer version or no save at all. Nothing has changed.
    /// </summary>
    public sealed class SaveException : IOException
    {
        internal SaveException(string reason) : base(reason) { }
    }
}
