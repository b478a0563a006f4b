#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>What is kept of a goal that has run, or of another task that has cooled down.</summary>
    internal sealed class GoalRecord
    {
        /// <summary>The latest first.</summary>
        public readonly IntStack FailedHelpers = new();

        /// <summary>By id, so that a target which slips out of sight and back is not tried again at once.</summary>
        public readonly List<(string Id, double Until)> CoolingTargets = new();
        public double LastRan = double.NegativeInfinity;
        public double CoolingUntil = double.NegativeInfinity;

        /// <summary>For a task that is no goal, how many goals had begun when its cooldown did.</summary>
        public long CooledInRun;

        public void MoveHelpers(int[] old, DesignChanges changes)
        {
            FailedHelpers.Clear();
            FailedHelpers.PushAll(old.Select(changes.Position).Where(task => task >= 0).ToArray());
        }

        public void Save(SaveWriter writer, GoalTimers timers)
        {
            writer.Number(LastRan);
            writer.Number(CoolingUntil);
            writer.Wide(CooledInRun);
            writer.Integers(FailedHelpers.Span);
            writer.List(
                CoolingTargets.Where(target => timers.IsInFuture(target.Until))
                    .OrderBy(target => target.Id, SaveWriter.Order),
                target =>
                {
                    writer.Text(target.Id);
                    writer.Number(target.Until);
                });
        }

        /// <summary>Returns when its last cooldown ends.</summary>
        public double Restore(SaveReader reader)
        {
            LastRan = reader.Number();
            CoolingUntil = reader.Number(double.NegativeInfinity, double.PositiveInfinity, "a time");
            CooledInRun = reader.Wide();
            MoveHelpers(reader.Indices(reader.Changes.Before.Tasks.Length), reader.Changes);
            reader.List(CoolingTargets, () => (reader.Text(), reader.Number(0, double.PositiveInfinity, "a time")));
            return CoolingTargets.Select(target => target.Until).Append(CoolingUntil).Max();
        }
    }
}
