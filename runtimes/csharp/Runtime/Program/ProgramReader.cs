#nullable enable

using System;
using System.Buffers.Binary;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>Loads a program from its bytes.</summary>
    internal static class ProgramReader
    {
        public const int MaxBytes = 128 << 20;

        /// <summary>The magic, the version, the length of the whole, and the checksum of what follows.</summary>
        public const int HeaderBytes = 16;

        private const int Magic = 0x444E5089;
        private const int Version = 1;
        private static readonly uint[] CrcTable = Enumerable.Range(0, 256).Select(CrcOfByte).ToArray();

        public static Program Read(byte[] bytes)
        {
            ProgramException.Unless(
                bytes.Length >= 4 && HeaderField(bytes, 0) == Magic,
                "it is not a Ponder program; make one of the design with ponder compile");
            ProgramException.Unless(bytes.Length <= MaxBytes, "the program is too large: the limit is 128 MB");
            ProgramException.Unless(bytes.Length >= HeaderBytes, "the program is cut short, within its header");
            int version = HeaderField(bytes, 1);
            int length = HeaderField(bytes, 2);
            ProgramException.Unless(
                version <= Version,
                $"the program's version {version} is newer than this Ponder reads ({Version}); update Ponder");
            ProgramException.Unless(
                bytes.Length >= length, $"the program is cut short: it has {bytes.Length} of {length} bytes");
            var reader = new FieldReader(bytes, "the program");
            reader.Require(version >= 1, $"there is no version {version}");
            reader.Require(bytes.Length == length, "it is longer than its header says");
            ProgramException.Unless(
                HeaderField(bytes, 3) == Checksum(bytes), "the program is corrupt: its checksum does not match");
            var program = new Program { Design = new TableReader(reader).Design() };
            program.Colors = program.Design.Tasks.Select(_ => reader.Below(1 << 24)).ToArray();
            program.Warnings = reader.List(reader.Text);
            program.DesignText = reader.Text();
            reader.RequireEnd();
            return program;
        }

        public static int HeaderField(byte[] bytes, int field) =>
            BinaryPrimitives.ReadInt32LittleEndian(bytes.AsSpan(4 * field));

        /// <summary>Returns the CRC-32 of all that follows the header.</summary>
        public static int Checksum(Span<byte> bytes)
        {
            uint crc = uint.MaxValue;
            foreach (byte next in bytes[HeaderBytes..])
            {
                crc = CrcTable[(byte)(crc ^ next)] ^ (crc >> 8);
            }

            return (int)~crc;
        }

        private static uint CrcOfByte(int value)
        {
            uint crc = (uint)value;
            for (int bit = 0; bit < 8; bit++)
            {
                crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
            }

            return crc;
        }
    }
}
