#nullable enable

using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.IO;
using System.Text;
using Ponder.Engine;

namespace Ponder.Trace
{
    /// <summary>The game object of an agent, or of one of its targets.</summary>
    internal sealed class Subject
    {
        public Subject(string agent, string? target)
        {
            Id = (agent, target);
        }

        public (string Agent, string? Target) Id { get; }
    }

    /// <summary>
    /// What a script has told the predicates to answer. In a save's file it follows the brain, with the high bytes
    /// first.
    /// </summary>
    internal sealed class TracedAnswers
    {
        /// <summary>Stands for the agent of a shared target.</summary>
        public const string Everyone = "*";

        private readonly List<((string Agent, string? Target) Subject, string Predicate, double Value)> answers = new();

        public void Put(Subject subject, string predicate, double value)
        {
            int position = IndexOf(subject, predicate);
            if (position < 0)
            {
                answers.Add((subject.Id, Names.Key(predicate), value));
            }
            else
            {
                answers[position] = (subject.Id, Names.Key(predicate), value);
            }
        }

        public double Get(Subject subject, CompiledInput predicate) =>
            IndexOf(subject, predicate.Name) is >= 0 and int position ? answers[position].Value : predicate.Defaults[0];

        /// <summary>Forgets what an earlier agent or target with that id was told.</summary>
        public Subject Fresh(string agent, string? target)
        {
            answers.RemoveAll(
                answer => answer.Subject.Agent == agent && (target == null || answer.Subject.Target == target));
            return new Subject(agent, target);
        }

        public void Save(Stream destination)
        {
            using var writer = new BinaryWriter(destination, Encoding.UTF8, true);
            writer.Write(BinaryPrimitives.ReverseEndianness(answers.Count));
            foreach (((string agent, string? target), string predicate, double value) in answers)
            {
                WriteText(agent);
                writer.Write(target != null);
                WriteText(target ?? "");
                WriteText(predicate);
                writer.Write(BinaryPrimitives.ReverseEndianness(Doubles.Bits(value)));
            }

            void WriteText(string text)
            {
                writer.Write(BinaryPrimitives.ReverseEndianness(Encoding.UTF8.GetByteCount(text)));
                writer.Write(Encoding.UTF8.GetBytes(text));
            }
        }

        public void Restore(Stream source)
        {
            using var reader = new BinaryReader(source, Encoding.UTF8, true);
            answers.Clear();
            for (int left = ReadCount(); left > 0; left--)
            {
                (string agent, bool ofTarget, string target) = (ReadText(), reader.ReadBoolean(), ReadText());
                answers.Add(
                    (
                        (agent, ofTarget ? target : null),
                        ReadText(),
                        BitConverter.Int64BitsToDouble(BinaryPrimitives.ReverseEndianness(reader.ReadInt64()))));
            }

            int ReadCount() => BinaryPrimitives.ReverseEndianness(reader.ReadInt32());

            string ReadText() => Encoding.UTF8.GetString(reader.ReadBytes(ReadCount()));
        }

        private int IndexOf(Subject subject, string predicate)
        {
            string key = Names.Key(predicate);
            return answers.FindIndex(answer => answer.Subject == subject.Id && answer.Predicate == key);
        }
    }
}
