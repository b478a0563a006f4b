#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>The functions that a game has registered, by name. It may have more than its design uses.</summary>
    internal sealed class CallbackRegistry
    {
        /// <summary>Only a forged save has any other slot unasked.</summary>
        private static readonly AskedInput Unregistered = new("", InputType.Number, 0, (_, _) => double.NaN);

        public readonly List<AskedInput> Askable = new();

        /// <summary>Those that the present design has, of the agent and of a target.</summary>
        public AskedInput[] OwnAsked = Array.Empty<AskedInput>();
        public AskedInput[] TargetAsked = Array.Empty<AskedInput>();
        private readonly Dictionary<string, (string Name, Func<IActionCallback> Make)> actions = new();

        /// <summary>Takes what gives the action for each run.</summary>
        public void AddAction(string name, Func<IActionCallback> make)
        {
            if (!actions.TryAdd(Names.Key(name), (name, make)))
            {
                throw new ArgumentException($"the action \"{name}\" is already registered");
            }
        }

        public void AddAsked(LoadedDesign design, AskedInput input)
        {
            input.Check(design);
            if (Askable.Any(other => other.Key == input.Key))
            {
                throw new ArgumentException($"the {input.Noun} \"{input.Name}\" is already registered");
            }

            Askable.Add(input);
            Bind(design);
        }

        /// <summary>Finds the slots of the predicates and the sensors in a design.</summary>
        public void Bind(LoadedDesign design)
        {
            Askable.ForEach(asked => asked.Slot = design.Tables.Input(asked.Name)?.Slot ?? -1);
            OwnAsked = Askable.Where(asked => design.Tables.Input(asked.Name)?.OfTarget == false).ToArray();
            TargetAsked = Askable.Where(asked => design.Tables.Input(asked.Name)?.OfTarget == true).ToArray();
        }

        public AskedInput Asked(bool ofTarget, int slot)
        {
            foreach (AskedInput input in ofTarget ? TargetAsked : OwnAsked)
            {
                if (input.Slot == slot)
                {
                    return input;
                }
            }

            return Unregistered;
        }

        public bool HasAction(string key) => actions.ContainsKey(key);

        public IActionCallback Action(string key) => actions[key].Make();

        /// <summary>Returns every reason why an agent of that profile could not run.</summary>
        public List<string> Missing(LoadedDesign design, ProfileKey profile)
        {
            var errors = new List<string>();
            foreach (CompiledTask task in
                design.SimpleTasksOf(profile).Where(task => !HasAction(design.ActionKeys[task.Index])))
            {
                errors.Add(
                    $"task \"{task.Name}\": the game has registered "
                        + Names.No("action", task.Action, actions.Values.Select(action => action.Name)));
            }

            foreach (CompiledInput input in design.Tables.Inputs.Where(input => input.Type == InputType.Predicate))
            {
                if (!Askable.Any(asked => asked.Key == Names.Key(input.Name)))
                {
                    errors.Add(
                        $"input \"{input.Name}\": the game has registered "
                            + Names.No("predicate", input.Name, Askable.Select(asked => asked.Name)));
                }
            }

            return errors;
        }
    }
}
