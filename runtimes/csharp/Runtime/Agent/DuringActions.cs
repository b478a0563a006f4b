#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>The actions that run beside a plan's own, for the running tasks that have a during.</summary>
    internal sealed class DuringActions
    {
        /// <summary>Stands for no level: nothing has failed.</summary>
        public const int None = -1;

        private readonly AgentCore agent;
        private readonly List<Entry> entries = new();
        private int size;

        /// <summary>How many of the running tasks have had theirs listed.</summary>
        private int levels;

        public DuringActions(AgentCore agent)
        {
            this.agent = agent;
        }

        public bool IsEmpty => size == 0;

        public IEnumerable<string> TaskNames => entries.Take(size).Select(entry => entry.Action.Task.Name);

        private PlanCursor Cursor => agent.Runner.Cursor;

        /// <summary>
        /// Starts those of the tasks that the plan has entered since its last action. It returns the level of one that
        /// fails.
        /// </summary>
        public int Start()
        {
            for (; levels < Cursor.Depth; levels++)
            {
                for (int position = 0; position < Cursor.Frames[levels].Task.During.Length; position++)
                {
                    if (size == entries.Count)
                    {
                        entries.Add(new Entry(agent));
                    }

                    Entry entry = entries[size++];
                    entry.Level = levels;
                    entry.Position = position;
                    if (Fails(entry, Start(entry)))
                    {
                        return levels;
                    }
                }
            }

            return None;
        }

        /// <summary>
        /// Steps each once, after starting again those that have succeeded. It returns the level of one that fails.
        /// </summary>
        public int Step(double seconds)
        {
            for (int i = 0; i < size && !agent.Despawned; i++)
            {
                if (!entries[i].Action.IsStarted && Fails(entries[i], Start(entries[i])))
                {
                    return entries[i].Level;
                }
            }

            for (int i = 0; i < size && !agent.Despawned; i++)
            {
                if (Fails(entries[i], entries[i].Action.Step(seconds)))
                {
                    return entries[i].Level;
                }
            }

            return None;
        }

        /// <summary>
        /// Stops those of the task at that level and of all inside it: the inner tasks' first, each in the order
        /// written.
        /// </summary>
        public void StopFrom(int level)
        {
            levels = Math.Min(levels, level);
            while (size > 0 && entries[size - 1].Level >= level)
            {
                int end = size;
                size -= entries[end - 1].Position + 1;
                for (int i = size; i < end; i++)
                {
                    entries[i].Action.Stop(Outcome.Running);
                }
            }
        }

        /// <summary>Takes the tasks and args of a new design, in which the plan is otherwise the same.</summary>
        public void Migrate()
        {
            foreach (Entry entry in entries.Take(size))
            {
                entry.Action.Task = agent.Design.Tasks[OwnerOf(entry).During[entry.Position]];
                entry.Action.Args = OwnerOf(entry).DuringArgs[entry.Position];
            }
        }

        public void Save(SaveWriter writer)
        {
            writer.Integer(levels);
            writer.Integer(size);
            for (int i = 0; i < size; i++)
            {
                writer.Integer(entries[i].Level);
                entries[i].Action.Save(writer);
            }
        }

        /// <summary>
        /// Takes whether the plan is the one that was saved. If not, they are only there to be stopped.
        /// </summary>
        public void Restore(SaveReader reader, bool samePlan)
        {
            levels = samePlan ? reader.UpTo(Cursor.Depth) : reader.Natural();
            for (int left = reader.Count(5); left > 0; left--)
            {
                var entry = new Entry(agent) { Level = reader.Below(levels) };
                Entry? before = entries.LastOrDefault();
                reader.Require(before == null || before.Level <= entry.Level, "actions are out of order");
                entry.Position = before?.Level == entry.Level ? before.Position + 1 : 0;
                reader.Require(!samePlan || entry.Position < OwnerOf(entry).During.Length, "an action lacks its task");
                reader.Require(
                    !entry.Action.Restore(reader)
                        || !samePlan
                        || entry.Action.Task.Index == OwnerOf(entry).During[entry.Position],
                    "an action has the wrong task");
                entries.Add(entry);
                size++;
            }
            if (samePlan)
            {
                Migrate();
            }
        }

        private Outcome Start(Entry entry)
        {
            CompiledTask owner = OwnerOf(entry);
            return entry.Action.Start(
                agent.Design.Tasks[owner.During[entry.Position]],
                owner.DuringArgs[entry.Position],
                agent.Runner.TargetOf(Cursor.Frames[entry.Level].Node));
        }

        private CompiledTask OwnerOf(Entry entry) => Cursor.Frames[entry.Level].Task;

        /// <summary>Stops an action that has ended, and records its failure.</summary>
        private bool Fails(Entry entry, Outcome reached)
        {
            bool failed = reached != Outcome.Running && entry.Action.Stop(reached) == Outcome.Failure;
            if (failed)
            {
                agent.Runner.Failure.Record(entry.Action.Task, FailureCause.Action, null, entry.Action);
            }

            return failed;
        }

        /// <summary>One entry of the during of the task at some level of the plan. It is reused.</summary>
        private sealed class Entry
        {
            public readonly ActionRunner Action;
            public int Level;
            public int Position;

            public Entry(AgentCore agent)
            {
                Action = new ActionRunner(agent, true);
            }
        }
    }
}
