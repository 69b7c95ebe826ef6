#include "protocols/serve/serve.hpp"

#include <istream>

#include "protocols/outside/wire.hpp"
#include "protocols/serve/server.hpp"

namespace parlour {

void serve(const Service& service, std::istream& in, std::ostream& out) {
  check_protocol(service.protocol, {game_of(service.protocol), service.options});
  in.tie(nullptr);  // Or each read would flush `out` from the wrong thread.
  switch (service.protocol) {
    case Protocol::Gtp: return serving::serve_gtp(service, in, out);
    case Protocol::NBoard: return serving::serve_nboard(service, in, out);
    case Protocol::Gomocup: return serving::serve_gomocup(service, in, out);
  }
}

}  // namespace parlour
