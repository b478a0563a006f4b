#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Tests
{
    /// <summary>The assertions of the tests.</summary>
    internal static class Check
    {
        public static void That(bool holds, string otherwise)
        {
            if (!holds)
            {
                throw new InvalidOperationException(otherwise);
            }
        }

        public static void Equal<T>(T actual, T expected) =>
            That(EqualityComparer<T>.Default.Equals(actual, expected), $"expected {expected}, but it is {actual}");

        public static void Contains(string? text, string part) =>
            That(text?.Contains(part) == true, $"expected \"{part}\" in: {text}");

        public static void Throws<T>(Action call, string part) where T : Exception
        {
            string? message = null;
            try
            {
                call();
            }
            catch (T e)
            {
                message = e.Message;
            }
            Contains(message, part);
        }

        public static long GarbageOf(Action call)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            call();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
