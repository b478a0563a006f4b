// Works the link as EngineLinksTest tells it to, and answers each line with a number.
using System;

static class Puppet
{
    static void Main()
    {
        var link = new PonderLink();
        int sent = 0;
        for (string line; (line = Console.ReadLine()) != null;)
        {
            string verb = line.Split(' ')[0];
            int number = int.Parse(line.Split(' ')[1]);
            if (verb == "poll") link.Poll();
            if (verb == "send") link.Send("{" + sent++ + "\u00e9" + new string('x', number) + "}");
            Console.WriteLine(verb == "listen" ? link.Listen(number) : link.Attached ? 1 : 0);
        }
    }
}
