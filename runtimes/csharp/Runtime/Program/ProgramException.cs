#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>Bytes that are no usable program or save. The message is the reason.</summary>
    internal sealed class ProgramException : Exception
    {
        public ProgramException(string reason) : base(reason) { }

        public static void Unless(bool sound, string reason)
        {
            if (!sound)
            {
                throw new ProgramException(reason);
            }
        }
    }
}
