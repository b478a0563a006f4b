#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// The answers of one agent's sensors that are kept for a time. They go by the target's id, as views do not
    /// last.
    /// </summary>
    internal sealed class KeptAnswers
    {
        private readonly Dictionary<(string Sensor, string? Target), (double Value, double Until)> answers = new();
        private readonly List<(string, string?)> expired = new();
        private readonly GoalTimers timers;
        private int sizeWhenPruned;

        public KeptAnswers(GoalTimers timers)
        {
            this.timers = timers;
        }

        /// <summary>Takes the key of a sensor's name, and null for the agent itself.</summary>
        public double Get(string sensor, string? target) =>
            answers.TryGetValue((sensor, target), out (double Value, double Until) answer)
                    && timers.IsInFuture(answer.Until)
                ? answer.Value
                : Blackboard.Unasked;

        public void Put(string sensor, string? target, double value, double until)
        {
            if (answers.Count > 2 * sizeWhenPruned + 16)
            {
                Prune();
            }

            answers[(sensor, target)] = (value, until);
        }

        public void Save(SaveWriter writer)
        {
            Prune();
            writer.Integer(answers.Count);
            foreach ((string Sensor, string? Target) key in
                answers.Keys.OrderBy(key => key.Target, SaveWriter.Order).ThenBy(key => key.Sensor, SaveWriter.Order))
            {
                writer.Text(key.Sensor);
                writer.OptionalText(key.Target);
                writer.Number(answers[key].Value);
                writer.Number(answers[key].Until);
            }
        }

        private void Prune()
        {
            foreach (((string, string?) key, (double Value, double Until) answer) in answers)
            {
                if (!timers.IsInFuture(answer.Until))
                {
                    expired.Add(key);
                }
            }

            while (expired.Count > 0)
            {
                answers.Remove(expired.Pop());
            }

            sizeWhenPruned = answers.Count;
        }
    }
}
