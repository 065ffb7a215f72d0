def test_a_name_typed_before_the_seat_is_confirmed_is_kept(phone, ana, lobby):
    player, held = phone(), []
    player.page.route("**/seats/green", lambda route: held.append(route), times=1)
    player.open(f"t/{lobby}").sit("green", "Eva")
    player.until(lambda: held)
    held[0].continue_()
    player.until(lambda: "Eva" in [seat["name"] for seat in ana.view(lobby)["seats"]])
