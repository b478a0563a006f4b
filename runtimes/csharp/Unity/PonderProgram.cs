#nullable enable

using System;
using UnityEngine;

namespace Ponder.Unity
{
    /// <summary>A compiled design, as Unity imports a <c>.program</c> file.</summary>
    public sealed class PonderProgram : ScriptableObject
    {
        [SerializeField, HideInInspector]
        private byte[] bytes = Array.Empty<byte>();

        /// <summary>What a brain loads.</summary>
        public byte[] Bytes { get => bytes; set => bytes = value; }

        /// <summary>The checksum in its header, which changes when it is imported again with other content.</summary>
        public int Checksum => BitConverter.ToInt32(bytes, 12);
    }
}
