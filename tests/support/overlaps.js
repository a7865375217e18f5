// Words of a drawing that run into each other, as a list of sentences.
root => {
    const SLACK = 2, found = new Set();
    for (const picture of root.querySelectorAll('svg:not(svg *)')) {
        const texts = [...picture.querySelectorAll('text')]
            .filter(text => /\p{L}{2}/u.test(text.textContent) && text.checkVisibility() && !text.getScreenCTM().b)
            .map(text => ({words: text.textContent, box: text.getBoundingClientRect()}));
        texts.forEach((one, place) => {
            for (const other of texts.slice(place + 1)) {
                const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
                const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
                const isOnOneLine = down > Math.min(one.box.height, other.box.height) / 2;
                if (across > SLACK && isOnOneLine && one.words !== other.words) {
                    found.add(`"${one.words}" runs into "${other.words}"`);
                }
            }
        });
    }
    return [...found];
}
