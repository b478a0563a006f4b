#nullable enable

using System;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>An input that the game sets, looked up once and again in each new design.</summary>
    internal sealed class InputBinding
    {
        public readonly BrainCore Brain;
        public CompiledInput Input;

        /// <summary>For each of the game's names for the options of a choice, the option that it stands for.</summary>
        public int[] Options;

        private readonly string[] optionNames;

        public InputBinding(BrainCore brain, string name, InputType type, int width, string[] optionNames)
        {
            Brain = brain;
            this.optionNames = optionNames;
            Input = Settable(brain.Design, name, type, width);
            Options = OptionsOf(brain.Design, Input);
            brain.Bindings.Add(this);
        }

        /// <summary>Throws if it could not stand for an input of that design.</summary>
        public void Check(LoadedDesign design) =>
            OptionsOf(design, Settable(design, Input.Name, Input.Type, Input.Width));

        public void Migrate(LoadedDesign design)
        {
            Input = Settable(design, Input.Name, Input.Type, Input.Width);
            Options = OptionsOf(design, Input);
        }

        private static CompiledInput Settable(LoadedDesign design, string name, InputType type, int width)
        {
            CompiledInput found = design.Tables.Input(name)
                ?? throw design.Unknown("input", name, design.Tables.Inputs.Select(input => input.Name));
            if (found.Source != InputSource.Game)
            {
                string setter = found.Source == InputSource.Formula
                    ? "worked out by its formula"
                    : "filled by the runtime";
                throw design.Mismatch(found, $"is {setter}, so the game cannot set it");
            }
            if (found.Type != type)
            {
                throw design.Mismatch(
                    found,
                    $"is a {LoadedDesign.Word(found.Type)}, but the game sets it as a {LoadedDesign.Word(type)}");
            }

            return found.Width == width
                ? found
                : throw design.Mismatch(found, $"has size {found.Width}, but the game sets {width} numbers");
        }

        private int[] OptionsOf(LoadedDesign design, CompiledInput choice) =>
            Array.ConvertAll(
                optionNames,
                name =>
                    Names.IndexOf(choice.Options, name) is >= 0 and int option
                        ? option
                        : throw design.Mismatch(choice, "has " + Names.No("option", name, choice.Options)));
    }
}
