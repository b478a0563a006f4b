#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Ponder.Engine;

namespace Ponder.Trace
{
    /// <summary>Interprets the lines of a script as calls on a traced game.</summary>
    internal sealed class TraceScript
    {
        private static readonly string[] LineKinds =
        {
            "spawn",
            "despawn",
            "agent",
            "frame",
            "swap",
            "reload",
            "save",
            "restore",
            "work"
        };
        private readonly (string Name, byte[] Bytes)[] programs;
        private readonly TextWriter output;
        private readonly TracedGame game;

        public TraceScript((string Name, byte[] Bytes)[] programs, TextWriter output)
        {
            this.programs = programs;
            this.output = output;
            game = new TracedGame(programs[0]);
        }

        public void Play(Json.Fields line)
        {
            string kind = LineKinds.FirstOrDefault(line.Has)
                ?? throw new FormatException("a line needs one of the keys " + string.Join(", ", LineKinds));
            switch (kind)
            {
                case "spawn":
                    game.Brain.Spawn(
                        Id(line, kind),
                        game.Answers.Fresh(Id(line, kind), null),
                        line.Text("profile"),
                        Texts(line["traits"]));
                    break;
                case "despawn":
                    AgentOf(line, kind).Despawn();
                    break;
                case "agent" when Id(line, kind) == TracedAnswers.Everyone:
                    UpdateTargets(null, line);
                    break;
                case "agent":
                    Update(AgentOf(line, kind), line);
                    break;
                case "work":
                    game.LimitWork((long)(line.Number(kind) ?? 0));
                    break;
                case "frame":
                    output.WriteLine(
                        game.Frame(
                            line.Number(kind) ?? 0,
                            Entries(line["end"]).ToDictionary(end => end.Key, end => Ending(end.Value))));
                    break;
                case "swap":
                    int position = (int)(line.Number(kind) ?? -1);
                    game.Swap(
                        position >= 0 && position < programs.Length
                            ? programs[position]
                            : throw new FormatException($"there is no program {position} to swap in"));
                    break;
                case "save":
                    File.WriteAllBytes(Id(line, kind), game.Save());
                    break;
                case "restore":
                    game.Restore(File.ReadAllBytes(Id(line, kind)));
                    break;
                case "reload" when line[kind] is true:
                    game.Restore(game.Save());
                    break;
            }
        }

        private static string Id(Json.Fields fields, string key) =>
            fields.Text(key) ?? throw new FormatException($"\"{key}\" is missing");

        private static List<object?> Items(object? value) =>
            value as List<object?> ?? (value == null ? new() : new() { value });

        private static string[] Texts(object? value) =>
            Items(value)
                .Select(
                    item =>
                        item as string
                            ?? Json.Write(item as double? ?? throw new FormatException("a name must be text")))
                .ToArray();

        private static Json.Fields Fields(object? value) =>
            value as Json.Fields ?? throw new FormatException("an object in { } is missing");

        private static List<(string Key, object? Value)> Entries(object? value) =>
            value == null ? new() : Fields(value).Entries;

        private static Outcome Ending(object? word) => Names.Key(word as string ?? "") switch
        {
            "success" => Outcome.Success,
            "failure" => Outcome.Failure,
            _ => throw new FormatException("an action ends in \"success\" or \"failure\""),
        };

        private static double[] Encode(CompiledInput input, object? value)
        {
            object?[] parts = value switch
            {
                null => new object?[input.Width],
                Json.Fields axes => new[] { axes["x"], axes["y"], axes["z"] }[..input.Width],
                _ => Items(value).ToArray(),
            };
            double[] numbers = Array.ConvertAll(parts, part => Number(input, part));
            if (numbers.Length != input.Width || !TableReader.IsWithin(numbers[0], input.ValueCount))
            {
                throw new FormatException($"the value does not suit the input \"{input.Name}\"");
            }

            return numbers.Any(double.IsNaN) ? Array.ConvertAll(numbers, _ => double.NaN) : numbers;
        }

        private static double Number(CompiledInput input, object? value) => value switch
        {
            null => double.NaN,
            bool flag => flag ? 1 : 0,
            double number => number == 0 ? 0 : number,
            string option when input.Type == InputType.Choice => Names.IndexOf(input.Options, option),
            "inf" or "Infinity" => double.PositiveInfinity,
            "-inf" or "-Infinity" => double.NegativeInfinity,
            _ => double.Parse(value as string ?? "", CultureInfo.InvariantCulture),
        };

        private Agent<Subject> AgentOf(Json.Fields line, string key) =>
            game.Brain.FindAgent(Id(line, key)) ?? throw new FormatException($"there is no agent \"{Id(line, key)}\"");

        private void Update(Agent<Subject> agent, Json.Fields line)
        {
            SetAll(agent, agent.Self, "", line["state"]);
            UpdateTargets(agent, line);
            if (line.Has("profile") || line.Has("traits"))
            {
                agent.SetProfile(
                    line.Has("profile") ? line.Text("profile") : agent.Profile,
                    line.Has("traits") ? Texts(line["traits"]) : null);
            }

            if (line["force"] != null)
            {
                Force(agent, Fields(line["force"]));
            }
            else if (line.Has("force"))
            {
                agent.Release();
            }
        }

        private void Force(Agent agent, Json.Fields order)
        {
            string? id = order.Text("target");
            Target? target = id == null ? null : agent.FindTarget(id) ?? game.Brain.FindTarget(id);
            if ((id != null && target == null) || !agent.Force(Id(order, "task"), target))
            {
                Console.Error.WriteLine(
                    $"warning: {ActiveGoal.Label(Id(order, "task"), id)} cannot be forced on \"{agent.Id}\" now");
            }
        }

        /// <summary>Takes null for the shared ones.</summary>
        private void UpdateTargets(Agent? agent, Json.Fields line)
        {
            Func<string, Target?> find = agent == null ? game.Brain.FindTarget : agent.FindTarget;
            Func<string, string, object, Target> add = agent == null ? game.Brain.AddTarget : agent.AddTarget;
            foreach (Json.Fields entry in Items(line["targets"]).Select(Fields))
            {
                string id = Id(entry, "id");
                Target target = find(id)
                    ?? add(id, entry.Text("kind") ?? "", game.Answers.Fresh(agent?.Id ?? TracedAnswers.Everyone, id));
                if (Names.Key(entry.Text("kind") ?? target.Kind) != Names.Key(target.Kind))
                {
                    throw new FormatException($"target \"{id}\" cannot change its kind; remove it first");
                }

                SetAll(target, target.As<Subject>(), "target.", entry["state"]);
            }
            foreach (string id in Texts(line["remove"]))
            {
                (find(id) ?? throw new FormatException($"there is no target \"{id}\"")).Remove();
            }
        }

        private void SetAll(Knowledge owner, Subject subject, string prefix, object? state)
        {
            foreach ((string key, object? value) in Entries(state))
            {
                string name = prefix + key.Trim();
                if (game.Design.Input(name) is { Source: not InputSource.Formula } input)
                {
                    game.Set(owner, subject, input, Encode(input, value));
                }
                else
                {
                    Console.Error.WriteLine($"warning: there is no input \"{name}\" that a game sets");
                }
            }
        }
    }
}
