// Works the link as EngineLinksTest tells it to, and answers each line with a number.
#include "ponder_link.h"

#include <iostream>

int main() {
    PonderLink link;
    std::string verb;
    for (int number = 0, sent = 0; std::cin >> verb >> number;) {
        if (verb == "listen") {
            std::cout << link.listen(static_cast<std::uint16_t>(number)) << std::endl;
            continue;
        }
        if (verb == "poll") link.poll();
        if (verb == "send") link.send("{" + std::to_string(sent++) + "é" + std::string(static_cast<std::size_t>(number), 'x') + "}");
        std::cout << link.attached() << std::endl;
    }
}
