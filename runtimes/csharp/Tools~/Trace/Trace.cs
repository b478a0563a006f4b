#nullable enable

using System;
using System.IO;
using System.Linq;

namespace Ponder.Trace
{
    /// <summary>
    /// Plays a script against the engine and prints the calls that a game would get, as <c>ponder trace</c> does.
    /// </summary>
    internal static class Trace
    {
        private static int Main(string[] args)
        {
            using var output = new StreamWriter(Console.OpenStandardOutput()) { NewLine = "\n" };
            string where = "";
            try
            {
                if (args.Length == 1 && args[0] == "--batch")
                {
                    Batch(output);
                    return 0;
                }
                if (args.Length < 2)
                {
                    throw new FormatException("usage: trace PROGRAM SCRIPT [PROGRAM...]");
                }

                Play(args, output, ref where);
                return 0;
            }
            catch (Exception e) when (IsBadInput(e))
            {
                Console.Error.WriteLine($"trace: {where}{e.Message}");
                return 2;
            }
        }

        /// <summary>
        /// Takes the arguments of one run from each line of its input, between tabs, and ends the output of each with a
        /// blank line.
        /// </summary>
        private static void Batch(TextWriter output)
        {
            using var input = new StreamReader(Console.OpenStandardInput());
            while (input.ReadLine() is { } line)
            {
                string where = "";
                try
                {
                    Play(line.Split('\t'), output, ref where);
                }
                catch (Exception e) when (e is DesignException or SaveException)
                {
                    output.WriteLine($"refused: {where}{e.Message.Replace('\n', ' ')}");
                }
                output.WriteLine();
            }
        }

        private static void Play(string[] args, TextWriter output, ref string where)
        {
            var script = new TraceScript(
                args.Where((_, i) => i != 1).Select(path => (path, File.ReadAllBytes(path))).ToArray(), output);
            int number = 0;
            foreach (string line in File.ReadLines(args[1]))
            {
                where = $"{args[1]}, line {++number}: ";
                if (!string.IsNullOrWhiteSpace(line))
                {
                    script.Play(Json.Fields.Parse(line));
                }
            }
        }

        private static bool IsBadInput(Exception e) =>
            e is FormatException
                or DesignException
                or IOException
                or UnauthorizedAccessException
                or ArgumentException
                or InvalidOperationException;
    }
}
