#nullable enable

using System;
using System.Buffers.Binary;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading;
using Ponder.Engine;

namespace Ponder.Tests
{
    /// <summary>What must hold for any program.</summary>
    internal sealed class EngineTests
    {
        private const int Mutations = 400;
        private readonly byte[] program;

        public EngineTests(byte[] program)
        {
            this.program = program;
        }

        /// <summary>It is warm once it has seen a search of every size, so it gets a number of tries.</summary>
        public void WarmFramesMakeNoGarbage()
        {
            var game = new RandomGame(program, 6);
            long garbage = -1;
            int endedBefore = 0;
            for (int tries = 0; tries < 60 && garbage != 0; tries++)
            {
                endedBefore = game.ActionsEnded;
                garbage = Check.GarbageOf(() => game.Play(300));
            }
            Check.Equal(garbage, 0);
            Check.That(game.ActionsEnded > endedBefore + 20, "the agents did little");
        }

        public void TheNumberOfThreadsChangesNothing() =>
            Check.That(SaveAfterPlay(1).SequenceEqual(SaveAfterPlay(3)), "the saves differ");

        public void AMutatedProgramIsRefusedOrRuns()
        {
            int tablesEnd = program.Length - Encoding.UTF8.GetByteCount(ProgramReader.Read(program).DesignText);
            SomeAreRefused<DesignException>(program, tablesEnd, bytes => new RandomGame(bytes, 2).Play(5));
        }

        public void AMutatedSaveIsRefusedOrRuns()
        {
            var game = new RandomGame(program, 4);
            game.Play(20);
            byte[] save = game.Save();
            SomeAreRefused<SaveException>(save, save.Length, Restore);

            void Restore(byte[] bytes)
            {
                byte[] before = game.Save();
                try
                {
                    game.Brain.Restore(new MemoryStream(bytes), game);
                }
                catch (Exception e) when (e is SaveException or DesignException)
                {
                    Check.That(game.Save().SequenceEqual(before), "a refused save has changed the game");
                    throw new SaveException(e.Message);
                }
                game.Play(5);
            }
        }

        /// <summary>
        /// Changes one byte at a time, mostly by a small step as indices are small, and mends the checksum.
        /// </summary>
        private static void SomeAreRefused<T>(byte[] sound, int end, Action<byte[]> load) where T : Exception
        {
            var random = new Random(1);
            int refused = 0;
            for (int i = 0; i < Mutations; i++)
            {
                byte[] bytes = sound.ToArray();
                bytes[random.Next(ProgramReader.HeaderBytes, end)] += (byte)(
                    i % 4 == 0 ? random.Next(1, 256) : i % 4 == 1 ? 255 : 1);
                BinaryPrimitives.WriteInt32LittleEndian(bytes.AsSpan(12), ProgramReader.Checksum(bytes));
                try
                {
                    load(bytes);
                }
                catch (T)
                {
                    refused++;
                }
            }
            Check.That(refused is > Mutations / 20 and < Mutations, $"{refused} of {Mutations} were refused");
        }

        private byte[] SaveAfterPlay(int threads)
        {
            var game = new RandomGame(program, 20);
            game.Scheduler.UseThreads(threads, work => ThreadPool.QueueUserWorkItem(_ => work()));
            game.Play(40);
            return game.Save();
        }
    }
}
