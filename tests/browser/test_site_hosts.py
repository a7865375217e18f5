"""The site's files, on a host that fails, goes away or gets a new build."""

import os

from playwright.sync_api import expect

GRAPH = "import networkx; print(networkx.path_graph(3))"


def test_networkx_is_explained_when_it_cannot_be_had_and_comes_once_it_can(visitor, host, site):
    [later] = host.folder.glob("files/later-*")
    later.write_text("Log in to the school's Wi-Fi")
    box = visitor.open("04-stake/go-deeper").box()
    expect(visitor.run(box, GRAPH)).to_contain_text("This needs networkx, which could not be loaded.")
    host.publish(site)
    expect(visitor.run(box)).to_contain_text("3 nodes and 2 edges")


def test_networkx_outlasts_a_stop_with_the_host_gone(visitor, host):
    page = visitor.new_tab().page
    page.route("**/later-*", lambda route: route.continue_())  # This switches the browser's cache off.
    with page.expect_request_finished(lambda request: "/later-" in request.url):
        visitor.follow("04-stake/go-deeper")
    host.switch_off()
    box = visitor.wait_until_idle().box()
    visitor.run(box, "while True: pass", until="running")
    box.locator(".stop").click()
    expect(visitor.run(box, GRAPH)).to_contain_text("3 nodes and 2 edges")


def test_a_browsers_old_copy_of_the_page_gives_way_to_a_new_build(visitor, host, teacher):
    # A browser trusts its copy of a file for a tenth of that file's age.
    os.utime(host.folder / "index.html", (0, 1e9))
    visitor.open()
    visitor.join_class(teacher)
    [lessons] = host.folder.glob("files/lessons-*")
    with visitor.context.expect_event("request", lambda it: lessons.name in it.url):
        visitor.new_tab().page.goto(host.url, wait_until="commit")  # The page will cut its own load short.
    assert visitor.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
